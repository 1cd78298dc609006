import shutil
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.contract import replies
from tests.operations.load import under_load
from tests.schema_dump import pg_dump
from tests.servers import eventually
from vitrina.assets import ASSETS
from vitrina.database.migrate import migrate

pytestmark = pytest.mark.deep


@pytest.fixture
def source(tmp_path):
    return shutil.copytree(ASSETS / "db", tmp_path / "db")


@replies.unchecked()
def test_an_upgrade_and_the_next_drop_no_request(site, chain, source):
    (source / "functions/api_storefront/added.sql").write_text(
        "create view api_storefront.added as select 1 as one;"
        "grant select on api_storefront.added to vitrina_anon;"
        "create function api_storefront.added_call() returns int language sql stable return 2;"
        "grant execute on function api_storefront.added_call to vitrina_anon;"
    )
    pid = site.stack.pid("postgrest")
    with under_load(site, chain):
        assert migrate(site.stack.dsn, source) is True
        eventually(lambda: site.get("/api/v1/rpc/added_call").text == "2")
        assert site.get("/api/v1/added").json() == [{"one": 1}]
        assert "now up to date" in site.cli("migrate")
    assert site.stack.pid("postgrest") == pid, site.stack.log("supervisor")
    assert site.get("/api/v1/added").status_code == 404
    assert site.db.rows("table platform.set_aside_message") == []


def test_a_slow_upgrade_that_fails_drops_no_request_and_changes_nothing(site, chain, source):
    """It outlasts nginx's patience for a menu, and PostgREST's default for a connection."""
    (source / "migrations/9999_bad.sql").write_text(
        "alter table catalog.product add column added text; select pg_sleep(5.5); select 1 / 0;"
    )
    before = pg_dump(site.stack.dsn)
    with under_load(site, chain), ThreadPoolExecutor() as pool:
        # Each spelling has its own place in the cache, so there is no stale copy to give.
        slug = "".join(f"%{byte:02x}" for byte in chain.slug.encode())
        waiting = "select from pg_stat_activity where wait_event = 'PgSleep'"
        upgrade = pool.submit(migrate, site.stack.dsn, source)
        eventually(lambda: site.db.value(f"select exists ({waiting})"))
        assert site.get(f"/api/v1/menu?restaurant={slug}").json()["products"]
        assert isinstance(upgrade.exception(), psycopg.errors.DivisionByZero)
    assert pg_dump(site.stack.dsn) == before
