"""What commands print. Text from iiko or a user is never read as markup or terminal codes."""

import errno
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

import asyncpg
import psycopg
import typer
from pydantic import ValidationError
from rich.console import Console
from rich.table import Table
from typer.core import TyperGroup

from vitrina.errors import UserError

out = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
err = Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)


def plain(value: object) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", "" if value is None else str(value))


def say(text: str) -> None:
    out.print(plain(text))


def complain(text: str) -> None:
    err.print("\n".join(map(plain, text.split("\n"))), style="red")


def table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    grid = Table(box=None, pad_edge=False)
    for heading in headings:
        grid.add_column(heading, overflow="fold")
    for row in rows:
        grid.add_row(*map(plain, row))
    # Piped output has no width to fit, and a folded slug could not be copied from it.
    Console(markup=False, emoji=False, width=None if out.is_terminal else 1000).print(grid)


def ago(moment: datetime | None) -> str:
    if moment is None:
        return "never"
    seconds = max((datetime.now(UTC) - moment).total_seconds(), 0)
    units = (("days", 86400), ("h", 3600), ("min", 60))
    unit, length = next((u for u in units if seconds >= 2 * u[1]), ("s", 1))
    return f"{seconds // length:.0f} {unit} ago"


def in_plain_words(error: Exception) -> str | None:
    match error:
        case UserError():
            return str(error)
        case ValidationError(title="Settings"):
            return "\n".join(
                f"VITRINA_{str(e['loc'][0]).upper()}: {e['msg']}." for e in error.errors()
            )
        case psycopg.Error(sqlstate=str(state)) if state.startswith("PT"):
            return error.diag.message_detail
        case asyncpg.PostgresError(sqlstate=str(state)) if state.startswith("PT"):
            return str(error.detail)
        case psycopg.errors.InvalidSchemaName() | psycopg.errors.UndefinedFunction():
            return f"The database is not up to date: run `vitrina migrate`.\n{error}"
        case psycopg.errors.DiskFull() | asyncpg.DiskFullError() | OSError(errno=errno.ENOSPC):
            return f"A disk is full. Free some space, and try again.\n{error}"
        case psycopg.OperationalError():
            return (
                "The database does not answer. Is `vitrina up` running? "
                f"On a server, see `systemctl status vitrina`.\n{error}"
            )
    return None


class ReportingGroup(TyperGroup):
    """Ends an expected failure with its cause and status 1, not with a traceback."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            if (words := in_plain_words(error)) is None:
                raise
            complain(words)
            raise typer.Exit(1) from None
