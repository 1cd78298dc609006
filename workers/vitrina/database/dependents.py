"""Keeps a DBA's own objects and grants through an upgrade. dependents.sql says how."""

import re
from dataclasses import replace
from pathlib import Path

from psycopg import Connection, sql

from vitrina.database import code
from vitrina.database.code import Script

STEPS = Path(__file__).with_suffix(".sql")
HELD = """
    select original_schema || '.' || original_name, array_agg(aside_name)
    from pg_temp.held where not was_stand_in group by 1
"""


def unload(connection: Connection) -> None:
    """Drops what db/functions made, but for what a DBA's objects depend on."""
    connection.execute(STEPS.read_bytes())
    connection.execute("select pg_temp.unload(%s)", [code.forget_loaded(connection)])


def load(connection: Connection, scripts: list[Script]) -> list[str]:
    """Returns a sentence for each of a DBA's objects that the new code has outdated."""
    held: dict[str, list[str]] = dict(connection.execute(HELD).fetchall())
    oids = (
        "select coalesce(t.typrelid, 0), h.oid from pg_temp.held h left join pg_type t using (oid)"
    )
    kept = {oid for row in connection.execute(oids) for oid in row}
    code.load(connection, [_in_place(script, held) for script in scripts], kept)
    return [sentence for (sentence,) in connection.execute("select pg_temp.settle_dependents()")]


def _in_place(script: Script, held: dict[str, list[str]]) -> Script:
    names: list[str] = []

    def rewrite(creation: re.Match[str]) -> str:
        aside = held.get(script.qualify(creation[1]))
        if not aside:
            return creation[0]
        names.extend(aside)
        _, kind, *_ = creation[0].lower().split()
        if kind in ("type", "domain"):
            return f"create {kind} pg_temp.{aside[0]}"
        return "create or replace" + creation[0][len("create") :]

    replacing = code.CREATES.sub(rewrite, script.text)
    if not names:
        return script
    call = sql.SQL("select pg_temp.load_in_place({}, {}, {})").format(names, replacing, script.text)
    return replace(script, command=call.as_string())
