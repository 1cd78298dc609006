"""Commands for deployments and DBAs.

Each imports its own libraries, which would otherwise slow the start of every command.
"""

from pathlib import Path
from typing import Annotated

import psycopg
import typer

from vitrina import settings
from vitrina.cli import waiting
from vitrina.cli.output import ago, say, table
from vitrina.database import sessions
from vitrina.database.queries import value
from vitrina.errors import UserError
from vitrina.stack import accounts
from vitrina.stack.programs import IS_ROOT

config = typer.Typer(help="Show or change settings.", no_args_is_help=True)
queue = typer.Typer(help="Show or retry messages that kept failing.", no_args_is_help=True)


def migrate() -> None:
    """Bring the database up to date, in one transaction."""
    from vitrina.database import migrate as migration

    try:
        has_changed = migration.migrate(settings.load().dsn())
    except psycopg.Error as error:
        if error.sqlstate is None:
            raise
        lines = ["The upgrade failed, and changed nothing.", str(error)]
        raise UserError("\n".join(lines + getattr(error, "__notes__", []))) from None
    say("The database is now up to date." if has_changed else "The database was up to date.")


def worker() -> None:
    """Run a worker until SIGTERM. Any number may run."""
    if IS_ROOT:
        accounts.become_worker()

    import uvloop

    from vitrina.worker import logs, main

    loaded = settings.load()
    with sessions.connect(loaded) as db:
        db.execute("select platform.check_master_key()")
    logs.configure()
    uvloop.run(main.run(loaded))


def dsn() -> None:
    """Print the owner's connection string."""
    typer.echo(settings.load().dsn())


def redirects(
    file: Annotated[
        Path | None,
        typer.Argument(exists=True, dir_okay=False, help="An old and a new address on each line."),
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove every redirect.")] = False,
) -> None:
    """Replace the list of the old site's addresses, which nginx answers with 301."""
    from vitrina.redirects import listing, serving

    if clear == bool(file):
        raise UserError("Give either a file or --clear.")
    moves = listing.read(file) if file else {}
    say(f"Redirects: {len(moves)}.")
    if not serving.install(settings.load().home.expanduser(), moves):
        say("They apply when nginx next starts or reloads.")


@config.command("list")
def list_settings() -> None:
    """Show every setting. Those that few people need come last, unless they have been changed."""
    query = """
        select key, value, default_value, description from platform.listed_setting
        where is_folded = %s order by key
    """
    with sessions.connect() as db:
        for heading, is_folded in (("Setting", False), ("Advanced setting", True)):
            if is_folded:
                say("")
            rows = db.execute(query, [is_folded])
            table([heading, "Value", "Default", "Meaning"], (row.values() for row in rows))


@config.command("set")
def set_setting(
    key: Annotated[str, typer.Argument(help="As `vitrina config list` shows it.")],
    words: Annotated[list[str], typer.Argument(metavar="VALUE", help="Such as false, or 3 days.")],
) -> None:
    """Change a setting, and wait until it is in force."""
    with sessions.connect() as db:
        stored = value(db, "select platform.set_setting(%s, %s)", key, " ".join(words))
        say(f"{key} = {stored}")
        if value(db, "select is_alive from platform.process_health where process = 'worker'"):
            waiting.for_storefront(db)


@queue.command("list")
def list_set_aside() -> None:
    """Show the messages that were set aside after five attempts."""
    with sessions.connect() as db:
        rows = db.execute("select * from platform.set_aside_message order by id").fetchall()
    if not rows:
        say("No message is set aside.")
        return
    table(
        ["Id", "Queue", "Set aside", "Message", "Error"],
        ([m["id"], m["queue"], ago(m["set_aside_at"]), m["message"], m["error"]] for m in rows),
    )


@queue.command()
def retry(
    message: Annotated[int | None, typer.Argument(help="Its id; by default, all.")] = None,
) -> None:
    """Put messages that were set aside back on their queue."""
    with sessions.connect() as db:
        count = value(db, "select platform.retry_set_aside(%s)", message)
    if message is not None and not count:
        raise UserError(f"No message {message} is set aside. See `vitrina queue list`.")
    say(f"Queued again: {count}.")
