"""`vitrina reporter` and `vitrina pgtap`.

Each imports its own libraries, which would otherwise slow the start of every command.
"""

import os
import signal
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from vitrina import settings
from vitrina.assets import ASSETS
from vitrina.cli.output import err, say, table
from vitrina.database import addresses, reporters, sessions
from vitrina.errors import UserError

reporter = typer.Typer(help="Read-only logins for BI tools.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The login's name, such as metabase.")]


@reporter.command()
def create(name: Name) -> None:
    """Make a login that reads only the reporting views, and print its connection string."""
    name = reporters.clean_name(name)
    with sessions.connect() as db:
        _print_address(name, reporters.create(db, name))


@reporter.command()
def reset(name: Name) -> None:
    """Give a login a new password, end its sessions, and print its connection string."""
    name = reporters.clean_name(name)
    with sessions.connect() as db:
        _print_address(name, reporters.reset(db, name))


@reporter.command()
def remove(name: Name) -> None:
    """End a login's sessions, and drop it."""
    name = reporters.clean_name(name)
    with sessions.connect() as db:
        reporters.remove(db, name)
    say(f"Removed {name}.")


@reporter.command("list")
def list_reporters() -> None:
    """Show the logins, and how many sessions each has open."""
    with sessions.connect() as db:
        if logins := reporters.logins(db):
            table(["Login", "Sessions"], logins.items())
        else:
            say("There is no login yet. Make one with `vitrina reporter create NAME`.")


def _print_address(name: str, password: str) -> None:
    typer.echo(addresses.as_role(settings.load().dsn(), name, password))
    err.print("Keep this now: the password is not shown again.")


def pgtap(
    tests: Annotated[
        list[str] | None,
        typer.Argument(help="Folders or files of the tests, such as pricing. By default, all."),
    ] = None,
) -> None:
    """Run the database's tests on a temporary server. Your own database is never opened."""
    from psycopg.conninfo import conninfo_to_dict

    from vitrina.database.migrate import migrate
    from vitrina.stack import postgres, programs, scratch

    files = _find_tests(tests or ["."])
    binaries = postgres.find_programs(settings.load().home.expanduser() / "postgres")
    version = binaries.parent.name
    extensions = Path("/usr/share/postgresql", version, "extension")
    if not (extensions / "pgtap.control").exists():
        raise UserError(f"pgTAP is missing. Install the package postgresql-{version}-pgtap.")
    prove = programs.find("pg_prove", "libtap-parser-sourcehandler-pgtap-perl")
    check = "architecture/plpgsql_check.sql"
    if check in files and not (extensions / "plpgsql_check.control").exists():
        files.remove(check)
        say(f"Left out {check}, which needs the package postgresql-{version}-plpgsql-check.")

    # So that the server and its folder go too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # libpq's variables are meant for the real database, and could lead there.
    for name in [name for name in os.environ if name.startswith("PG")]:
        del os.environ[name]
    say(f"Starting a temporary PostgreSQL {version}.")
    with scratch.server(binaries, scratch.WITHOUT_PG_CRON) as dsn:
        migrate(dsn)
        address = {
            "PGDATABASE" if key == "dbname" else f"PG{key.upper()}": str(part)
            for key, part in conninfo_to_dict(dsn).items()
        }
        done = subprocess.run([prove, *files], cwd=ASSETS / "pgtap", env=os.environ | address)
    raise typer.Exit(1 if done.returncode else 0)


def _find_tests(names: list[str]) -> list[str]:
    folder = ASSETS / "pgtap"
    every = sorted(file.relative_to(folder) for file in folder.rglob("*.sql"))
    found: list[Path] = []
    for name in names:
        wanted = Path(name.removeprefix("tests/db").strip("/"))
        matches = [f for f in every if wanted in (f, f.with_suffix(""), *f.parents)]
        if not matches:
            choices = ", ".join(sorted({file.parts[0] for file in every}))
            raise UserError(f"There is no test under {name}. The folders are {choices}.")
        found += matches
    return list(map(str, dict.fromkeys(found)))
