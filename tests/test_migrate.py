import shutil
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests import schema_dump
from tests.conftest import new_database
from tests.schema_dump import pg_dump
from tests.servers import eventually
from vitrina.assets import ASSETS
from vitrina.database.migrate import migrate
from vitrina.errors import UserError


@pytest.fixture
def source(tmp_path):
    return shutil.copytree(ASSETS / "db", tmp_path / "db")


def query(dsn, statement):
    with psycopg.connect(dsn) as connection:
        cursor = connection.execute(statement)
        return cursor.description and cursor.fetchall()


def test_the_generated_schemas_are_todays(database):
    stored = {path: path.read_text() for path in schema_dump.FOLDER.glob("*/*.sql")}
    assert stored == schema_dump.tables(database), "run `make schemas`"


def test_the_admin_apps_types_are_todays(database):
    assert schema_dump.TYPES.read_text() == schema_dump.api_types(database), "run `make schemas`"


def test_the_openapi_documents_and_the_storefronts_types_are_todays(database):
    written = schema_dump.contract(database)
    assert [path for path in written if path.read_text() != written[path]] == [], (
        "run `make schemas`"
    )


def test_with_nothing_changed_nothing_is_done(database):
    objects = "select array_agg(oid order by oid) from pg_proc"
    before = query(database, objects)
    assert migrate(database) is False
    assert query(database, objects) == before


def test_an_upgraded_database_equals_a_fresh_one(server, empty_database, source):
    functions = source / "functions"
    (functions / "platform/retired.sql").write_text(
        "create view platform.retired as select key from platform.setting;"
        "create policy retired on platform.setting using (true);"
        "create trigger retired before update on platform.setting"
        " for each row execute function platform.set_updated_at();"
    )
    [healthz] = functions.glob("api_service/**/healthz.sql")
    healthz.write_text(healthz.read_text().replace("returns jsonb", "returns text"))
    (functions / "api_service/retired.sql").write_text(
        "grant select on api_service.metric to vitrina_anon;"
    )
    migrate(empty_database, source)
    query(empty_database, "select platform.set_setting('hide_after', '2 days')")

    shutil.rmtree(functions)
    shutil.copytree(ASSETS / "db/functions", functions)
    change = "alter table platform.setting alter value type varchar, alter key type varchar;"
    (source / "migrations/9999_widen.sql").write_text(change)
    assert migrate(empty_database, source) is True

    with new_database(server) as fresh:
        migrate(fresh, source)
        assert pg_dump(empty_database) == pg_dump(fresh)
    assert query(empty_database, "select platform.setting_value('hide_after')") == [("2 days",)]


def test_a_failed_upgrade_changes_nothing(empty_database, source):
    migrate(empty_database, source)
    before = pg_dump(empty_database)
    (source / "migrations/9999_good.sql").write_text("create table platform.added ();")
    (source / "functions/platform/bad.sql").write_text("create view platform.bad as select oops;")
    with pytest.raises(psycopg.errors.UndefinedColumn, match=r"platform/bad\.sql"):
        migrate(empty_database, source)
    assert pg_dump(empty_database) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda path: path.write_text("select 1;"), "was edited"), (lambda p: p.unlink(), "lacks")],
)
def test_rewritten_history_is_refused(database, source, spoil, cause):
    spoil(source / "migrations/0003_franchise.sql")
    with pytest.raises(UserError, match=f"0003_franchise.*{cause}"):
        migrate(database, source)


def test_of_two_at_once_one_does_the_work(empty_database):
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(migrate, [empty_database] * 2)) == [False, True]


def test_an_upgrade_waits_out_an_open_transaction(empty_database, source):
    migrate(empty_database, source)
    (source / "functions/platform/added.sql").write_text("create view platform.added as select 1;")
    waits = set()

    def has_tried_twice():
        waits.update(
            query(empty_database, "select waitstart from pg_locks where waitstart is not null")
        )
        return len(waits) >= 2

    with ThreadPoolExecutor() as pool:
        with psycopg.connect(empty_database) as reader:
            reader.execute("table api_storefront.restaurants")
            upgrade = pool.submit(migrate, empty_database, source)
            eventually(has_tried_twice)
        assert upgrade.result() is True


def test_the_schedule_is_installed_where_pg_cron_lives(server):
    migrate(server)
    assert query(server, "select jobname, schedule from cron.job order by 1") == [
        ("vitrina-prune", "17 1 * * *"),
        ("vitrina-tick", "* * * * *"),
    ]
    query(
        server,
        "insert into cron.job_run_details (jobid, runid, start_time)"
        " values (0, -1, now() - interval '8 days'), (0, -2, now())",
    )
    query(server, "select platform.broadcast('prune')")
    assert query(server, "select runid from cron.job_run_details where jobid = 0") == [(-2,)]


def test_an_upgrade_leaves_pg_cron_whole(server, source):
    policies = "select policyname from pg_policies where schemaname = 'cron' order by 1"
    migrate(server)
    before = query(server, policies)
    (source / "functions/platform/added.sql").write_text("-- A new release.\n")
    migrate(server, source)
    migrate(server)
    assert query(server, policies) == before != []
