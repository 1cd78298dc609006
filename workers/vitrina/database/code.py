"""Loads db/functions: everything in the database that holds no data."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

from psycopg import Connection, sql
from psycopg.errors import DependentObjectsStillExist

from vitrina.errors import UserError

# Every object of a kind that db/functions may define, as the statement that drops it.
OBJECTS = """
    select oid, 'drop routine ' || oid::regprocedure from pg_proc where oid >= 16384
    union all
    select oid, 'drop view ' || oid::regclass from pg_class where relkind = 'v' and oid >= 16384
    union all
    select oid, 'drop type ' || reltype::regtype from pg_class where relkind = 'c' and oid >= 16384
    union all
    select oid, format('drop trigger %I on %s', tgname, tgrelid::regclass)
    from pg_trigger where not tgisinternal
    union all
    select oid, format('drop policy %I on %s', polname, polrelid::regclass) from pg_policy
    order by 1
"""


def in_dependency_order(folder: Path) -> list[Path]:
    """`schema/name.sql` defines `schema.name`, and comes after every file that it mentions."""
    files = {f"{path.parent.name}.{path.stem}": path for path in sorted(folder.glob("*/*.sql"))}
    mentions = {
        name: sorted((set(re.findall(r"\w+\.\w+", path.read_text("utf-8"))) & set(files)) - {name})
        for name, path in files.items()
    }
    return [files[name] for name in TopologicalSorter(mentions).static_order()]


def existing_objects(connection: Connection) -> list[str]:
    return [drop for _, drop in connection.execute(OBJECTS)]


def unload(connection: Connection) -> None:
    """Drops what `load` made. Nothing cascades, so a DBA's own objects are never lost."""
    existing = set(existing_objects(connection))
    made = connection.execute("select statement from migration.loaded order by position desc")
    for (drop,) in made.fetchall():
        if drop in existing:
            try:
                connection.execute(sql.SQL(drop))
            except DependentObjectsStillExist as error:
                raise UserError(
                    "An upgrade replaces Vitrina's views and functions, and something that is not "
                    "Vitrina's depends on one. Drop it, migrate, and create it again.\n"
                    f"{error.diag.message_detail}"
                ) from error
    connection.execute("delete from migration.loaded")


def load(connection: Connection, folder: Path) -> None:
    before = set(existing_objects(connection))
    for path in in_dependency_order(folder):
        try:
            connection.execute(path.read_bytes())
        except Exception as error:
            error.add_note(f"while loading {path.relative_to(folder)}")
            raise
    connection.execute(
        "insert into migration.loaded (statement, position)"
        " select * from unnest(%s::text[]) with ordinality",
        [[drop for drop in existing_objects(connection) if drop not in before]],
    )
