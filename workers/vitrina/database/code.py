"""Loads db/functions: everything in the database that holds no data."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from psycopg import Connection, sql

from vitrina import wording
from vitrina.errors import UserError

# Every object of a kind that db/functions may define, as the statement that drops it.
# An extension's are left out: loading may install pg_cron, which an upgrade must not take apart.
OBJECTS = """
    with object (oid, whole, statement) as (
        select oid, oid, 'drop routine ' || oid::regprocedure from pg_proc
        union all
        select oid, oid, 'drop view ' || oid::regclass from pg_class where relkind = 'v'
        union all
        select oid, reltype, 'drop type ' || reltype::regtype from pg_class where relkind = 'c'
        union all
        select oid, oid, 'drop domain ' || oid::regtype from pg_type where typtype = 'd'
        union all
        select oid, tgrelid, format('drop trigger %I on %s', tgname, tgrelid::regclass)
        from pg_trigger where not tgisinternal
        union all
        select oid, polrelid, format('drop policy %I on %s', polname, polrelid::regclass)
        from pg_policy
    )
    select oid, statement from object
    where oid >= 16384 and whole not in (select objid from pg_depend where deptype = 'e')
    order by 1
"""

# Caught in the server, a failed attempt leaves nothing in its log.
ATTEMPT = """
    create function pg_temp.attempt(schema text, script text) returns text
    language plpgsql as $$
    begin
        perform set_config('search_path', schema, true);
        execute script;
        return null;
    exception when undefined_function or undefined_table or undefined_object then
        return sqlerrm;
    end;
    $$
"""
SET_SCHEMA = "select set_config('search_path', %s, true)"
CREATES = re.compile(
    r"(?im)^create [a-z ]*?\b(?:function|procedure|aggregate|view|type|domain)\s+([\w.]+)"
)
# The names in PostgreSQL's message: with a schema, in quotes, or before a list of arguments.
MISSING = re.compile(r'\w+\.\w+|\w+(?=["(])')

# Grants on what stays, which would otherwise outlive the file that made them.
REVOCATIONS = """
    with api_role as (
        select oid, rolname from pg_roles
        where rolname ~ '^vitrina_(anon|guest|staff|admin|franchise)$'
    )
    select format('revoke all on all tables in schema %1$I from %2$I;
                   revoke all on schema %1$I from %2$I', nspname, rolname)
    from pg_namespace, api_role
    where exists (select from aclexplode(nspacl) join api_role r on r.oid = grantee)
"""


@dataclass(frozen=True)
class Script:
    """A file, and the schema that its unqualified names are in."""

    path: Path
    schema: str
    text: str
    # What is run for it, where that is not just its text.
    command: str | None = None

    def qualify(self, name: str) -> str:
        return name if "." in name else f"{self.schema}.{name}"


def find_files(folder: Path) -> list[Path]:
    """Every file at any depth, relative to the folder. Hidden ones are an editor's."""
    found = [
        Path(parent, name).relative_to(folder)
        for parent, _, names in os.walk(folder, onerror=_raise, followlinks=True)
        for name in names
        if not name.startswith(".")
    ]
    for path in found:
        if path.suffix != ".sql" and path.name != wording.FILE_NAME:
            raise UserError(f"{folder / path} would not be loaded. Name it *.sql, or move it out.")
    return sorted(found)


def _raise(error: OSError) -> None:
    raise error


def read_scripts(folder: Path) -> list[Script]:
    """A file's schema is its first folder, except that `api_staff/` is loaded into two.

    Files at the top work on all the rest, and come last.
    """
    return [
        Script(path, schema, (folder / path).read_text("utf-8"))
        for path in sorted(find_files(folder), key=is_at_top)
        if path.suffix == ".sql"
        for schema in find_schemas(path)
    ]


def find_schemas(path: Path) -> list[str]:
    if is_at_top(path):
        return ["public"]
    return ["api_admin", "api_franchise"] if path.parts[0] == "api_staff" else [path.parts[0]]


def is_at_top(path: Path) -> bool:
    return len(path.parts) == 1


def find_makers(scripts: list[Script]) -> dict[str, Script]:
    makers: dict[str, Script] = {}
    for script in scripts:
        for name in map(script.qualify, CREATES.findall(script.text)):
            # With overloads apart, a caller would bind to whichever happened to be there first.
            if makers.setdefault(name, script) is not script:
                raise UserError(
                    f"Both {makers[name].path} and {script.path} define {name}. "
                    "Keep all that has one name in one file."
                )
    return makers


def existing_objects(connection: Connection) -> list[tuple[int, str]]:
    return connection.execute(OBJECTS).fetchall()


def forget_loaded(connection: Connection) -> list[str]:
    """Takes back the grants that `load` made, and returns the statements that drop the rest."""
    existing = {drop for _, drop in existing_objects(connection)}
    made = connection.execute("select statement from migration.loaded order by position desc")
    drops = [drop for (drop,) in made if drop in existing]
    connection.execute("delete from migration.loaded")
    for (revoke,) in connection.execute(REVOCATIONS).fetchall():
        connection.execute(sql.SQL(revoke))
    return drops


def run_in_dependency_order(connection: Connection, scripts: list[Script]) -> None:
    """PostgreSQL decides the order: when it misses an object, the file that makes it goes first."""
    makers = find_makers([script for script in scripts if not is_at_top(script.path)])
    begun: set[Script] = set()

    def find_maker(script: Script, complaint: str) -> Script | None:
        names = [script.qualify(name) for name in MISSING.findall(complaint)]
        found = map(makers.get, names)
        return next((maker for maker in found if maker and maker not in begun), None)

    def run(script: Script) -> None:
        begun.add(script)
        try:
            while complaint := attempt(connection, script):
                if maker := find_maker(script, complaint):
                    run(maker)
                else:
                    # Nothing is left to make it, so let PostgreSQL raise its error in full.
                    connection.execute(SET_SCHEMA, [script.schema])
                    connection.execute(script.text.encode())
                    break
        except Exception as error:
            error.add_note(f"while loading {script.path}")
            raise

    connection.execute("set local check_function_bodies = on")
    connection.execute(ATTEMPT)
    for script in scripts:
        if script not in begun:
            run(script)
    connection.execute("drop function pg_temp.attempt")


def attempt(connection: Connection, script: Script) -> str | None:
    """Runs the script, or undoes it and returns PostgreSQL's words for what it lacks."""
    query = "select pg_temp.attempt(%s, %s)"
    command = script.command or script.text
    complaint: str | None = connection.execute(query, [script.schema, command]).fetchall()[0][0]
    return complaint


def load(connection: Connection, scripts: list[Script], held: set[int]) -> None:
    """`held` are the ids of what an earlier load made, and is still there."""
    before = {oid for oid, _ in existing_objects(connection)} - held
    run_in_dependency_order(connection, scripts)
    connection.execute("set local search_path = migration")
    connection.execute(
        "insert into migration.loaded (statement, position)"
        " select * from unnest(%s::text[]) with ordinality",
        [[drop for oid, drop in existing_objects(connection) if oid not in before]],
    )
