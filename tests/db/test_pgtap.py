"""Runs the pgTAP files as a DBA would, with pg_prove."""

import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FILES = sorted(HERE.rglob("*.sql"))


def prove(dsn, files):
    run = subprocess.run(["pg_prove", "--dbname", dsn, *files], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Result: PASS" in run.stdout


@pytest.mark.parametrize("file", FILES, ids=lambda file: str(file.relative_to(HERE)))
def test_pgtap(database, file):
    prove(database, [file])
