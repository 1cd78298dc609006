"""Vitrina with no superuser, over TLS, with pg_cron or without, and behind PgBouncer."""

import os
import shutil
from contextlib import closing, contextmanager, nullcontext
from itertools import count

import psycopg
import pytest
from pydantic import SecretStr

from tests import servers
from tests.dba.managed import make_certificates, managed_postgres, pgbouncer, query
from tests.orders.guests import Guest, cake
from tests.servers import Stack, eventually, running_stack
from tests.simulator.harness import APP_ID, SECRET, simulator
from tests.sync.chain import HTTP, MASTER_KEY, Chain, Database
from vitrina.database import addresses, sessions
from vitrina.demo.simulators.messages import credentials
from vitrina.settings import Settings
from vitrina.stack import postgres

KEY = {"VITRINA_MASTER_KEY": MASTER_KEY}
PHONES = count(1000)
NEW_RELEASE = "update migration.checksum set sha256 = 'older' where source = 'functions'"
OVERDUE = "select topic from platform.scheduled_run where started_at = '2020-01-01'"
ANALYSIS = """
    create schema bi;
    grant usage, create on schema bi to metabase;
    grant select on platform.heartbeat, platform.schedule to metabase;
    set role metabase;
    create view bi.totals as select total from reporting.orders;
    create materialized view bi.second as select 1 as n;
    create materialized view bi.counted as select count(*) from bi.totals, bi.second;
"""
OWNERS = """
    select relname, pg_get_userbyid(relowner) from pg_class
    where relnamespace = 'bi'::regnamespace order by 1
"""
MAY_CREATE = (
    "select nspname from pg_namespace where has_schema_privilege('metabase', oid, 'create')"
)


def at(dsn, home, env=None):
    return Stack(home, {"VITRINA_DATABASE_URL": dsn} | KEY | (env or {}))


def run(stack, *arguments, status=0):
    done = stack.cli(*arguments)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr
    return done.stderr if status else done.stdout.strip()


def add_reporter(stack, dsn):
    login = run(stack, "reporter", "create", " Metabase ")
    query(dsn, ANALYSIS)
    return login


def check_reporter(stack, dsn, totals):
    """After a restore, which brings no password."""
    login = run(stack, "reporter", "reset", "metabase")
    assert query(login, "select total from orders") == query(login, "table bi.totals") == totals
    assert query(login, "table bi.counted") == [(len(totals),)]
    assert query(dsn, OWNERS) == [(name, "metabase") for name in ("counted", "second", "totals")]
    assert query(dsn, MAY_CREATE + " and nspname !~ '^pg_temp'") == [("bi",)]
    return login


def test_a_plain_owner_migrates_backs_up_and_restores_with_a_bi_tools_objects(managed, tmp_path):
    stack = at(managed.dsn, tmp_path / "home")
    try:
        run(stack, "migrate")
        assert query(managed.dsn, "select current_setting('jit'), current_setting('TimeZone')") == [
            ("off", "UTC")
        ]
        login = add_reporter(stack, managed.dsn)
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            query(login, "table customer.customer")
        assert "already exists" in run(stack, "reporter", "create", "metabase", status=1)
        assert "no reporter" in run(stack, "reporter", "reset", "provider", status=1)
        assert "still owns" in run(stack, "reporter", "remove", "metabase", status=1)
        query(managed.dsn, "create publication mine")
        done = stack.cli("backup", tmp_path / "backup.zip")
        assert "does not hold your publication mine" in done.stderr

        managed.renew_database()
        query(managed.dsn, "drop role metabase")
        run(stack, "restore", tmp_path / "backup.zip")
        check_reporter(stack, managed.dsn, [])
        query(managed.dsn, "create function bi.later() returns int return 1")
        is_open = "select has_function_privilege('public', 'bi.later()', 'execute')"
        assert query(managed.dsn, is_open) == [(False,)]
        assert query(managed.provider_dsn, "table provider.state") == [("not for customers",)]
    finally:
        managed.renew_database()
        ours = "select string_agg(rolname, ', ') from pg_roles where rolname ~ '^vitrina_|metabase'"
        query(managed.dsn, f"drop role {query(managed.dsn, ours)[0][0]}")


def test_a_database_that_will_not_do_is_refused_with_every_remedy(managed, tmp_path):
    query(managed.provider_dsn, "create role tenant login password 'secret'")
    query(managed.provider_dsn, "create database bare template template0 encoding utf8 locale 'C'")
    query(managed.provider_dsn, "create extension pgcrypto", dbname="bare")
    dsn = addresses.as_role(managed.dsn, "tenant", "secret").replace("/vitrina?", "/bare?")
    told = run(at(dsn, tmp_path / "home"), "migrate", status=1)
    for remedy in ("Russian letters", "CREATEROLE", "must own", "drop extension pgcrypto"):
        assert remedy in told


def test_a_server_with_another_authoritys_certificate_is_refused_and_not_saved(managed, tmp_path):
    make_certificates(tmp_path)
    stack = at(managed.dsn.replace(str(managed.folder), str(tmp_path)), tmp_path / "home")
    assert "certificate verify failed" in run(stack, "up", "--port", stack.port, status=1)
    assert stack.saved == {}


@pytest.mark.parametrize("mode", ["transaction", "statement"])
def test_a_pooler_that_shares_sessions_is_refused(managed, tmp_path, mode):
    with pgbouncer(managed, mode) as (dsn, _):
        for command in ("migrate", "runs"):
            assert "pool in session mode" in run(at(dsn, tmp_path / "home"), command, status=1)


def test_a_pooler_in_session_mode_carries_the_master_key_and_never_logs_it(managed):
    shown = (
        "select current_setting('app.settings.master_key', true) key, current_setting('jit') jit"
    )
    with pgbouncer(managed, "session") as (dsn, log):
        query(dsn, "alter database vitrina set jit = off")
        settings = Settings(database_url=SecretStr(dsn), master_key=SecretStr(MASTER_KEY))
        with sessions.connect(settings) as db:
            assert db.execute(shown).fetchall() == [{"key": MASTER_KEY, "jit": "off"}]
        assert not query(dsn, shown)[0][0]
        assert MASTER_KEY not in log.read_text()


def test_up_takes_any_address_but_a_stacks_and_never_leaves_its_own_data(tmp_path):
    def chosen(url):
        return postgres.external_url(Settings(home=tmp_path, database_url=SecretStr(url)))

    theirs = postgres.url(5432, "secret")
    assert (chosen(theirs), chosen(postgres.url(5432, "0a" * 32))) == (theirs, None)
    (tmp_path / "postgres").mkdir()
    assert chosen(theirs) is None


@pytest.fixture(scope="module")
def iiko():
    with simulator() as control:
        yield control


@pytest.fixture
def env(iiko):
    return KEY | {
        **credentials.environment(iiko.url),
        "VITRINA_IIKO_URL": iiko.url,
        "VITRINA_IIKO_APP_ID": APP_ID,
        "VITRINA_IIKO_CLIENT_SECRET": SECRET,
        "no_proxy": "127.0.0.1",
    }


@contextmanager
def selling(stack, dsn, iiko):
    with closing(Database(dsn)) as db, closing(Chain(stack, db, iiko)) as chain:
        db.rows("select platform.set_setting('require_image', 'false')")
        db.rows("select platform.set_setting('edit_debounce', '0 seconds')")
        chain.connect().activate().cli("bootstrap", chain.slug, "--publish")
        db.rows(
            """select ordering.configure(id, '{"is_enabled": true}') from restaurant.restaurant"""
        )
        chain.cli("sync")
        chain.idle()
        yield chain


def cook_an_order(chain, iiko):
    order = Guest(chain.stack.url, iiko.url, f"+7912555{next(PHONES)}").order(
        chain.slug, cake(chain)
    )
    cooked = 'select kitchen_status from ordering."order" where kitchen_status is not null'
    eventually(lambda: len(chain.db.rows(cooked)) == len(chain.db.rows('table ordering."order"')))
    return order["total"]


@pytest.mark.deep
@pytest.mark.parametrize(
    ("version", "pg_cron", "is_pooled"),
    [(None, "provided", False), (None, "elsewhere", True), (18, "absent", False)],
)
def test_a_chain_runs_is_upgraded_and_is_restored(
    iiko, env, tmp_path, monkeypatch, version, pg_cron, is_pooled
):
    programs = version and servers.postgres_18_programs()
    if programs:
        monkeypatch.setenv("PATH", f"{programs}:{os.environ['PATH']}")
    with (
        managed_postgres(pg_cron, programs) as server,
        pgbouncer(server, "session") if is_pooled else nullcontext([server.dsn]) as (dsn, *_),
    ):
        with at(dsn, tmp_path / "home", env) as stack, selling(stack, server.dsn, iiko) as chain:
            assert not (stack.home / "postgres").exists()
            total, slug = cook_an_order(chain, iiko), chain.slug
            chain.db.rows("update platform.scheduled_run set started_at = '2020-01-01'")
            eventually(lambda: not chain.db.rows(OVERDUE))
            assert chain.db.rows("table platform.problem") == []

            with closing(psycopg.connect(add_reporter(stack, server.dsn))) as tool:
                tool.execute("table bi.totals")
                chain.db.rows(NEW_RELEASE)
                assert "Ended the session of metabase" in chain.cli("migrate")
            chain.iiko.reprice("Чизкейк", 777)
            chain.cli("sync")
            chain.shows(price=77700)
            if pg_cron == "provided":
                chain.db.rows("select cron.schedule('own', '5 4 * * *', 'select 1')")
            run(stack, "backup", tmp_path / "backup.zip")

        server.renew_database()
        stack = at(dsn, tmp_path / "new", env)
        run(stack, "restore", tmp_path / "backup.zip")
        check_reporter(stack, server.dsn, [(total,)])
        if pg_cron == "provided":
            jobs = query(server.dsn, "select jobname from cron.job order by 1")
            assert jobs == [("own",), ("vitrina-prune",), ("vitrina-tick",)]
        with stack:
            run(stack, "sync")
            assert "77700" in HTTP.get(f"{stack.url}/api/v1/menu?restaurant={slug}").text


@pytest.mark.deep
def test_a_local_stack_is_tested_as_documented_and_moves_to_a_managed_server(iiko, env, tmp_path):
    with running_stack(env) as old, selling(old, old.dsn, iiko) as chain:
        total = cook_an_order(chain, iiko)
        assert query(add_reporter(old, old.dsn), "table bi.totals") == [(total,)]
        chain.db.rows("select cron.schedule('own', '5 4 * * *', 'select 1')")
        assert "Result: PASS" in run(old, "pgtap", "platform/secrets", "reporting/views")
        assert "The folders are" in run(old, "pgtap", "nothing", status=1)
        run(old, "backup", tmp_path / "backup.zip")
        (tmp_path / "home").mkdir()
        saved = shutil.copy(old.home / "vitrina.env", tmp_path / "home/vitrina.env")

    with managed_postgres("absent") as server, closing(Database(server.dsn)) as db:
        with saved.open("a") as file:
            file.write(f"VITRINA_DATABASE_URL='{server.dsn}'\n")
        stack = Stack(tmp_path / "home", env)
        done = stack.cli("restore", tmp_path / "backup.zip")
        assert (done.returncode, "cannot take this job of yours" in done.stderr) == (0, True), done
        check_reporter(stack, server.dsn, [(total,)])
        with stack:
            chain.stack, chain.db = stack, db
            assert cook_an_order(chain, iiko) == total
