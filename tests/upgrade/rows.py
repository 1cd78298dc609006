"""Every value in a database, and which of them another database lacks."""

import json
from collections import Counter
from typing import Any

from tests.sync.chain import Database

Row = dict[str, Any]
Tables = dict[str, list[Row]]

TABLES = """
    select format('%I.%I', schemaname, tablename) from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema', 'pgmq')
"""


def read(db: Database) -> Tables:
    return {name: db.column(f"select to_jsonb(t) from {name} t") for name in db.column(TABLES)}


def lost(before: Tables, after: Tables, excused: set[str]) -> list[str]:
    """Describes each table that lacks a row or a value. New rows and columns are no loss."""
    losses = []
    for table, rows in before.items():
        if table in excused or not rows:
            continue
        columns = [column for column in rows[0] if f"{table}.{column}" not in excused]
        kept = after.get(table, [])
        if missing := _values(rows, columns) - _values(kept, columns):
            changed = [c for c in columns if _values(rows, [c]) - _values(kept, [c])]
            losses.append(f"{table}: {missing.total()} rows, in {changed}, such as {min(missing)}")
    return losses


def _values(rows: list[Row], columns: list[str]) -> Counter[str]:
    return Counter(
        json.dumps({c: row[c] for c in columns if c in row}, ensure_ascii=False) for row in rows
    )
