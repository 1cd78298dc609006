"""Commands that import menus."""

import asyncio
import gzip
import io
import json
import zlib
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Annotated

import typer

from vitrina import settings
from vitrina.cli import waiting
from vitrina.cli.connections import Slug
from vitrina.cli.output import ago, complain, err, say, table
from vitrina.database import sessions
from vitrina.database.queries import one_row, value
from vitrina.database.sessions import Session
from vitrina.errors import UserError
from vitrina.iiko.errors import BadReplyError, IikoError

ISSUES_SHOWN = 10
LAST_PARSED = """
    select * from iiko_import.import_summary
    where restaurant_id = %s and status not in ('RUNNING', 'FAILED') and not is_unchanged
    order by started_at desc limit 1
"""


def sync(
    slug: Annotated[str | None, typer.Argument(help="One restaurant; by default, all.")] = None,
) -> None:
    """Import menus and stop lists now, and wait until the storefront shows them."""
    with sessions.connect() as db:
        only = value(db, "select (restaurant.find_active(%s)).id", slug) if slug else None
        asked_at = value(db, "select iiko_import.request_sync(%s)", only)
        answers = waiting.for_jobs(
            db, "Importing", ["MENU", "STOP_LIST"], asked_at, restaurant=only
        )
        for answer in answers:
            if answer["error"]:
                what = "menu" if answer["job"] == "MENU" else "stop list"
                complain(f"{answer['slug']}: the {what} failed. {answer['error']}")
            elif answer["job"] == "MENU":
                query = "select last_run_id from iiko_import.menu_state where restaurant_id = %s"
                report(db, value(db, query, answer["restaurant_id"]))
        waiting.for_awaited(db, "Fetching delivery zones", ["ZONES"], only)
        waiting.for_storefront(db)
    if any(answer["error"] for answer in answers):
        raise typer.Exit(1)


def import_file(
    slug: Slug,
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A saved reply, .json or .json.gz.")
    ],
) -> None:
    """Import a saved menu reply (v3, or format 2), and wait until the storefront shows it."""
    config = settings.load()
    with sessions.connect(config) as db:
        run = one_row(
            db,
            "select * from iiko_import.begin_local_import(restaurant.find_active(%s), 'FILE')",
            slug,
        )
        with err.status("Importing"):
            asyncio.run(apply_file(config, run["sync_run_id"], run["id"], file))
        report(db, run["id"])
        waiting.for_storefront(db)


async def apply_file(config: settings.Settings, job_id: int, run_id: int, path: Path) -> None:
    # Imported here, as the worker's libraries would slow every other command.
    from vitrina.worker import menu_import

    async with sessions.pool(config) as pool:
        with TemporaryFile() as reply:
            try:
                copy_as_utf8(path, reply, config.iiko_max_reply_mb)
                await menu_import.apply(pool, job_id, [run_id], reply)
            except IikoError as error:
                await menu_import.fail_job(pool, job_id, error.code, error.sentence)


def copy_as_utf8(path: Path, target: IO[bytes], limit_mb: int) -> None:
    """Windows saves JSON with a byte order mark, or as UTF-16."""
    from vitrina.iiko.client import too_large

    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as source:
            text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)[:4]))
            while chunk := text.read(1 << 20):
                target.write(chunk.encode())
                if target.tell() > limit_mb << 20:
                    raise too_large(limit_mb)
    except UnicodeError as error:
        raise BadReplyError(
            "BAD_REPLY.file_cut_off"
            if "end of data" in str(error) or "truncated" in str(error)
            else "BAD_REPLY.file_not_unicode"
        ) from error
    except (OSError, EOFError, zlib.error) as error:
        raise BadReplyError("BAD_REPLY.file_unreadable", cause=str(error)) from error


def accept(
    slug: Slug,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")] = False,
) -> None:
    """Show what a held menu would take away, and apply it if you agree."""
    with sessions.connect() as db:
        lost = db.execute(
            "select * from iiko_import.held_dish where restaurant_id = %s order by name",
            [value(db, "select (restaurant.find_restaurant(%s)).id", slug)],
        ).fetchall()
        if not lost:
            raise UserError(f"No menu is held for {slug}.")
        table(
            ["Would go missing", "Size", "Price"],
            ([d["name"], d["size_name"], d["price"]] for d in lost),
        )
        if not yes:
            typer.confirm(f"Accept the menu without these {len(lost)} dishes?", abort=True)
        report(db, value(db, "select iiko_import.accept_held_import(%s)", lost[0]["import_run_id"]))
        waiting.for_storefront(db)


def report(db: Session, run_id: int) -> None:
    run = one_row(db, "select * from iiko_import.import_summary where id = %s", run_id)
    if run["error"]:
        raise UserError(f"{run['slug']}: the menu failed, and nothing was changed. {run['error']}")
    if run["is_unchanged"]:
        # What the last parsed reply brought, its issues too, still stands.
        run = db.execute(LAST_PARSED, [run["restaurant_id"]]).fetchone() or run
        say(f"{run['slug']}: unchanged since {ago(run['started_at'])}: {run['summary']}")
    else:
        say(f"{run['slug']}: {run['summary']}")
    run_id = run["id"]
    query = (
        "select code, message from iiko_import.import_issue where import_run_id = %s order by id"
    )
    issues = db.execute(query, [run_id]).fetchall()
    for issue in issues[:ISSUES_SHOWN]:
        say(f"  {issue['code']}: {issue['message']}")
    if len(issues) > ISSUES_SHOWN:
        say(f"  and {len(issues) - ISSUES_SHOWN} more: see `vitrina runs --issues {run_id}`")
