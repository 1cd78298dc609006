"""Runs the pgTAP files as a DBA would, with pg_prove."""

import shutil
import subprocess
import warnings
from pathlib import Path

import pytest

from tests import servers
from vitrina.database.migrate import migrate

HERE = Path(__file__).parent
FILES = sorted(HERE.rglob("*.sql"))


def prove(dsn, files):
    run = subprocess.run(["pg_prove", "--dbname", dsn, *files], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Result: PASS" in run.stdout


@pytest.mark.parametrize("file", FILES, ids=lambda file: str(file.relative_to(HERE)))
def test_pgtap(database, file):
    prove(database, [file])


def test_pgtap_on_postgresql_18():
    if not shutil.which("micromamba"):
        reason = "pgTAP was NOT run on PostgreSQL 18: that needs micromamba on PATH."
        warnings.warn(reason, stacklevel=1)
        pytest.skip(reason)
    with servers.postgres_18() as dsn:
        migrate(dsn)
        # conda-forge has no plpgsql_check.
        prove(dsn, [file for file in FILES if file.name != "plpgsql_check.sql"])
