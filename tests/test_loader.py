"""How db/functions is read and ordered, on small folders of the tests' own."""

import psycopg
import pytest

from vitrina.database import code
from vitrina.database.migrate import checksums
from vitrina.errors import UserError


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture
def load(server, tmp_path):
    """Loads files into the schemas `a` and `b`, in a transaction that is undone."""

    def load(files, query="select 1"):
        write(tmp_path, files)
        db.execute("create schema a; create schema b")
        code.run_in_dependency_order(db, code.read_scripts(tmp_path))
        return db.execute(query).fetchone()

    with psycopg.connect(server) as db, db.transaction(force_rollback=True):
        yield load


def function(name, body, language="sql"):
    return f"create function {name}() returns int language {language} as $$ {body} $$;"


def test_files_at_any_depth_are_loaded_after_what_they_need(load):
    files = {
        "a/first.sql": "create view a.first as select b.second() + n from a.third;",
        "a/topic/deeper/view.sql": "create view a.third as select 2::b.count as n;",
        "b/one/same_name.sql": function("b.second", "select n * 20 from a.third"),
        "b/two/same_name.sql": "create domain b.count as int;",
    }
    assert load(files, "table a.first") == (42,)


def test_naming_a_function_in_a_comment_or_a_text_makes_no_cycle(load):
    files = {
        "a/inner.sql": "-- Only a.outer() calls it.\n"
        + function("a.inner", "select length('a.outer') /* a.outer() */")
        + "comment on function a.inner is 'See a.outer().';",
        "a/outer.sql": function("a.outer", "select a.inner()"),
    }
    assert load(files, "select a.outer()") == (7,)


def test_procedural_functions_may_call_each_other(load):
    files = {
        "a/ping.sql": function("a.ping", "begin return a.pong(); end", "plpgsql"),
        "a/pong.sql": function(
            "a.pong", "begin if false then return a.ping(); end if; return 1; end", "plpgsql"
        ),
    }
    assert load(files, "select a.ping()") == (1,)


def test_a_file_that_has_to_wait_takes_effect_once(load):
    files = {
        "a/early.sql": "create table a.log as select 1; create view a.early as table a.late;",
        "a/late.sql": "create view a.late as select 1;",
    }
    assert load(files, "select count(*) from a.log") == (1,)


def test_the_staff_folder_is_loaded_into_both_offices(load):
    files = {
        "a/schemas.sql": "create schema api_admin; create schema api_franchise;",
        "api_staff/topic/first.sql": "create view first as select second() from third;",
        "api_staff/topic/second.sql": function("second", "select 1"),
        "api_admin/third.sql": "create view api_admin.third as select;",
        "api_franchise/third.sql": "create view api_franchise.third as select;",
    }
    assert load(files, "select * from api_admin.first, api_franchise.first") == (1, 1)


def test_files_at_the_top_come_last(load):
    files = {
        "_count.sql": "create table a.seen as select count(*) from pg_views where schemaname = 'b'",
        "b/topic/view.sql": "create view b.late as select 1;",
    }
    assert load(files, "table a.seen") == (1,)


def test_what_no_file_makes_is_blamed_on_the_file_that_needs_it(load):
    files = {
        "a/caller.sql": function("a.caller", "select b.broken()"),
        "b/topic/broken.sql": function("b.broken", "select b.misspelt()"),
    }
    with pytest.raises(psycopg.errors.UndefinedFunction, match=r"b\.misspelt") as raised:
        load(files)
    assert raised.value.__notes__[0] == "while loading b/topic/broken.sql"


def test_a_real_cycle_names_its_files(load):
    files = {
        "a/egg.sql": "create view a.egg as table a.hen;",
        "a/hen.sql": "create view a.hen as table a.egg;",
    }
    with pytest.raises(psycopg.errors.UndefinedTable) as raised:
        load(files)
    assert raised.value.__notes__ == ["while loading a/hen.sql", "while loading a/egg.sql"]


def test_one_name_in_two_files_is_refused(load):
    files = {
        "a/none.sql": function("a.price", "select 1"),
        "a/one.sql": "create function a.price(n int) returns int return n;",
    }
    with pytest.raises(UserError, match=r"a/none\.sql and a/one\.sql define a\.price"):
        load(files)


def test_a_file_that_would_not_be_loaded_is_refused_unless_it_is_hidden(load):
    with pytest.raises(UserError, match=r"a/topic/view\.pgsql would not be loaded"):
        load({"a/.view.sql.swp": "", "a/topic/view.pgsql": ""})


def test_an_edit_at_any_depth_is_noticed(tmp_path):
    write(tmp_path, {"functions/a/topic/deeper/view.sql": "select 1;"})
    before = checksums(tmp_path)
    write(tmp_path, {"functions/a/topic/deeper/view.sql": "select 2;"})
    assert checksums(tmp_path) != before
