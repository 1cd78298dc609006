"""What a DBA builds on Vitrina outlives an upgrade, shown on a release of a few objects."""

import psycopg
import pytest

from tests.dba.managed import query
from tests.schema_dump import pg_dump
from vitrina.database import migrate as migration
from vitrina.database.migrate import migrate
from vitrina.errors import UserError

FOUNDATION = """
    alter default privileges revoke execute on routines from public;
    grant vitrina_owner to current_user;
    create schema platform authorization vitrina_owner;
    create schema reporting authorization vitrina_owner;
    grant usage on schema reporting, migration to public;
    create table migration.gate ();
    create table platform.wording (reason text);
    create table platform.sale as
    select 1 as id, 'Tea'::varchar(20) collate "C" as dish, 100 as total;
    create function platform.announce_upgrade() returns void language sql as '';
    create function platform.install_schedule() returns void language sql as '';
"""
RELEASE = {
    "sales": "create view reporting.sales as select id, dish, total from platform.sale;"
    "grant select on reporting.sales to vitrina_reporter;",
    "money": "create domain reporting.money as integer check (value >= 0);",
    "split": "create type reporting.split as (net reporting.money, tax integer);",
    "split_up": "create function reporting.split_up(total integer, rate integer default 20)\n"
    "returns reporting.split language sql immutable\n"
    "return (total - total * rate / 100, total * rate / 100)::reporting.split;\n"
    "comment on function reporting.split_up is 'Ours.';",
    "taxes": "create view reporting.taxes as"
    " select (reporting.split_up(total)).* from reporting.sales;",
}
ROLES = """
    create role vitrina_owner;
    create role vitrina_reporter;
    create role analyst login password 'secret' in role vitrina_reporter;
"""
# The role that migrates is not in `analyst`, and could neither make nor drop any of this.
THEIRS = """
    create schema bi authorization analyst;
    grant execute on function reporting.split_up to analyst with grant option;
    grant select (net) on reporting.taxes to analyst;
    set role analyst;
    create view bi.big with (security_barrier) as
    select dish, total from reporting.sales where total > 50;
    comment on view bi.big is 'Mine.';
    grant select on bi.big to public;
    create view bi.on_top as select dish from bi.big;
    create view bi.ids as select id from reporting.sales;
    create view bi.nets as select s.net from reporting.split_up(200) s;
    create sequence bi.calls;
    create materialized view bi.kept as
    select total, nextval('bi.calls') as call from reporting.sales;
    create unique index on bi.kept (total);
    create function bi.best() returns reporting.sales
    begin atomic select * from reporting.sales; end;
    create table bi.plan (amount reporting.money, parts reporting.split);
    insert into bi.plan values (5, (4, 1));
"""
ANSWERS = {
    "table bi.big": [("Tea", 100)],
    "table bi.on_top": [("Tea",)],
    "table bi.ids": [(1,)],
    "table bi.nets": [(160,)],
    "table bi.kept": [(100, 1)],
    "select last_value from bi.calls": [(1,)],
    "select (bi.best()).total": [(100,)],
    "select amount, (parts).net from bi.plan": [(5, 4)],
    "select net from reporting.taxes": [(80,)],
}
ANALYST = {"user": "analyst", "password": "secret"}
STAND_INS = "select original_name from migration.stand_in order by 1"
OUTDATED = "select object, problem from migration.outdated order by 1"


@pytest.fixture(scope="module")
def roles(provider):
    query(provider.dsn, ROLES)
    yield
    provider.renew_database()
    query(provider.dsn, "drop role vitrina_owner, vitrina_reporter, analyst")


@pytest.fixture
def release(roles, managed, tmp_path):
    """Upgrades to a new version, with these files changed. None removes one."""
    (tmp_path / "migrations").mkdir()
    (tmp_path / "migrations/0001.sql").write_text(FOUNDATION)
    folder = tmp_path / "functions/reporting"
    folder.mkdir(parents=True)

    def release(**files):
        with (folder / "version.sql").open("a") as version:
            version.write("-- Another.\n")
        for name, text in files.items():
            (folder / f"{name}.sql").write_text(text or "")
        assert migrate(managed.dsn, tmp_path) is True

    release(**RELEASE)
    query(managed.provider_dsn, THEIRS)
    return release


def answers(managed, *queries):
    return {q: query(managed.dsn, q, **ANALYST) for q in queries or ANSWERS}


def test_an_upgrade_leaves_a_dbas_objects_and_grants_exactly_as_they_were(
    managed, release, tmp_path
):
    query(
        managed.dsn,
        "create view reporting.mine as table reporting.taxes;"
        "create function reporting.my_own() returns int return 1;",
    )
    before = pg_dump(managed.provider_dsn)
    for _ in range(2):
        release()
        assert pg_dump(managed.provider_dsn) == before
    assert answers(managed) == ANSWERS
    assert query(managed.dsn, OUTDATED) == query(managed.dsn, STAND_INS) == []


def test_they_see_the_new_release_and_are_in_no_migrations_way(managed, release, tmp_path):
    theirs = pg_dump(managed.provider_dsn, "--schema=bi")
    (tmp_path / "migrations/0002.sql").write_text("alter table platform.sale alter total type int8")
    release(sales=RELEASE["sales"].replace("total from", "total::int * 2 as total, 7 as more from"))
    assert query(managed.dsn, "table bi.big", **ANALYST) == [("Tea", 200)]
    assert pg_dump(managed.provider_dsn, "--schema=bi") == theirs


def test_what_has_changed_its_shape_gets_a_stand_in_until_nothing_needs_it(
    managed, release, capsys
):
    release(
        sales=RELEASE["sales"].replace("id, dish, total", "total, 7 as more, dish, id"),
        split="create type reporting.split as (tax integer, net reporting.money);",
        split_up="create function reporting.split_up(rate int default 20, total int default 0,"
        " extra int default 0) returns reporting.split language sql immutable\n"
        "return (total * rate / 100, total - total * rate / 100)::reporting.split;",
        taxes=RELEASE["taxes"].replace("(total)", "(total => total)"),
    )
    assert answers(managed) == ANSWERS
    told = capsys.readouterr().err
    assert "view bi.big still works, through a stand-in for the earlier reporting.sales." in told
    release()
    assert answers(managed) == ANSWERS
    assert query(managed.dsn, STAND_INS) == [("sales",), ("split",), ("split_up",)]
    kept = "select definition from migration.outdated where object = 'view bi.big'"
    assert "FROM reporting.sales\n" in query(managed.dsn, kept)[0][0]

    query(managed.provider_dsn, "drop schema bi cascade")
    release()
    assert query(managed.dsn, OUTDATED) == query(managed.dsn, STAND_INS) == []
    assert "split" not in pg_dump(managed.provider_dsn, "--schema=migration")


def test_what_can_no_longer_work_is_kept_and_reported(managed, release, capsys):
    release(sales=RELEASE["sales"].replace("id, ", ""), split_up=None, taxes=None)
    told = capsys.readouterr().err
    for name, gone in {"bi.ids": "reporting.sales.id", "bi.nets": "reporting.split_up"}.items():
        assert f"{name} no longer works, since Vitrina has removed or changed {gone}." in told
        with pytest.raises(psycopg.Error, match=f"Vitrina no longer has {gone}"):
            answers(managed, f"table {name}")
    assert answers(managed, "table bi.big") == {"table bi.big": [("Tea", 100)]}
    lost = "select definition from migration.outdated where object like 'grant %' order by 1"
    assert query(managed.dsn, lost) == [
        (
            "grant EXECUTE on routine reporting.split_up(integer,integer)"
            " to analyst with grant option",
        ),
        ("grant SELECT (net) on table reporting.taxes to analyst",),
    ]


@pytest.mark.parametrize(
    "reading", ["table reporting.sales", "table bi.on_top", "select pg_advisory_lock_shared({})"]
)
def test_a_reporters_open_transaction_is_ended_and_named(managed, release, capsys, reading):
    query(managed.dsn, "grant analyst to vitrina")
    try:
        with psycopg.connect(managed.dsn, **ANALYST) as tool:
            tool.execute(reading.format(migration.WORK_LOCK))
            release()
            with pytest.raises(psycopg.OperationalError):
                tool.execute("select 1")
    finally:
        query(managed.dsn, "revoke analyst from vitrina")
    assert "Ended the session of analyst" in capsys.readouterr().err


def test_the_owners_session_is_ended_only_if_it_reads_such_views(managed, release):
    with psycopg.connect(managed.dsn) as reader, psycopg.connect(managed.dsn) as other:
        reader.execute("table reporting.sales")
        other.execute("table platform.sale")
        release()
        assert other.execute("select 1").fetchall() == [(1,)]
        with pytest.raises(psycopg.OperationalError):
            reader.execute("select 1")


def test_a_session_that_may_not_be_ended_is_named_and_no_guest_waits(managed, release, monkeypatch):
    monkeypatch.setattr(migration.upgrade.retry, "stop", lambda _: True)
    with psycopg.connect(managed.dsn, **ANALYST) as tool, psycopg.connect(managed.dsn) as guest:
        tool.execute("table bi.big")
        # An upgrade that asked for the gate would fail on this instead, and say so.
        guest.execute("table migration.gate")
        with pytest.raises(
            UserError, match=r"analyst \(process \d+\) kept reading.*grant its role"
        ):
            release()
