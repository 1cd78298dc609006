"""The pgTAP files on the newest PostgreSQL that Vitrina supports."""

import shutil

from tests import servers
from tests.db.test_pgtap import FILES, prove
from vitrina.database.migrate import migrate


def test_pgtap_on_postgresql_18():
    assert shutil.which("micromamba"), "PostgreSQL 18 is installed by micromamba: put it on PATH"
    with servers.postgres_18() as dsn:
        migrate(dsn)
        # conda-forge has no plpgsql_check.
        prove(dsn, [file for file in FILES if file.name != "plpgsql_check.sql"])
