"""The commands that import guests, block them and answer their requests."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from vitrina.cli.output import say, table
from vitrina.database import sessions
from vitrina.database.jsonb import to_jsonb
from vitrina.errors import UserError

guests = typer.Typer(help="Import, block and erase guests.", no_args_is_help=True)

Phone = Annotated[str, typer.Argument(help="In any usual spelling.")]

OUTCOMES = {
    "ADDED": "Added",
    "UPDATED": "Updated",
    "UNCHANGED": "Unchanged",
    "REPEATED": "Repeated in the file",
    "DELETED": "Left out, having deleted their account",
    "REJECTED": "Rejected",
}


@guests.command("import")
def import_file(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A CSV or .xlsx with phones.")
    ],
    month_first: Annotated[
        bool | None,
        typer.Option(
            "--month-first/--day-first", help="How to read 01/02/1990, if the file does not show."
        ),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, and change nothing.")] = False,
) -> None:
    """Add or update guests. Safe to repeat. Exits 1 if a row or a cell was rejected."""
    # Imported here, as its decoder would slow every other command.
    from vitrina.spreadsheets import guest_file

    saved = guest_file.read(file)
    with sessions.connect() as db, db.transaction(force_rollback=dry_run):
        results = db.execute(
            "select * from customer.import_guests(%s, %s)", [to_jsonb(saved.rows), month_first]
        ).fetchall()

    problems = [
        (
            row["line"],
            str(row.get("phone", ""))[:40],
            "The row" if result["outcome"] == "REJECTED" else "A cell",
            result["problem"],
        )
        for row, result in zip(saved.rows, results, strict=True)
        if result["problem"]
    ]
    if problems:
        table(["Line", "Phone", "Rejected", "Why"], problems)
    if saved.unused_headings:
        say(f"Columns not imported: {', '.join(saved.unused_headings)}.")
    counts = Counter(result["outcome"] for result in results)
    totals = (f"{words}: {counts[code]}." for code, words in OUTCOMES.items() if counts[code])
    say(" ".join(totals) or "The file has a header, but no guests.")
    if dry_run:
        say("This was a dry run: nothing has changed.")
    if problems:
        raise typer.Exit(1)


@guests.command()
def block(
    phone: Phone, reason: Annotated[str, typer.Option(help="Why. The site does not show it.")]
) -> None:
    """Refuse a phone new orders and sign-in codes, whether or not it has an account."""
    with sessions.connect() as db:
        db.execute("select crm.block_phone(%s, %s)", [phone, reason])
    say("The phone is blocked.")


@guests.command()
def unblock(phone: Phone) -> None:
    """Lift a phone's block."""
    with sessions.connect() as db:
        [row] = db.execute("select crm.unblock_phone(%s) as was_blocked", [phone])
    say("The phone is unblocked." if row["was_blocked"] else "The phone was not blocked.")


@guests.command()
def data(phone: Phone) -> None:
    """Print, as JSON, everything that is held about the holder of a phone."""
    with sessions.connect() as db:
        [row] = db.execute("select crm.export_guest_data(%s)::text as held", [phone])
    print(json.dumps(json.loads(row["held"]), ensure_ascii=False, indent=2))


@guests.command()
def erase(
    phone: Phone, yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False
) -> None:
    """Erase a guest for good, just as deleting their own account does."""
    with sessions.connect() as db:
        guest = db.execute(
            "select id, phone from customer.customer"
            " where phone = (select customer.read_phone(%s))",
            [phone],
        ).fetchone()
        if guest is None:
            raise UserError("No account has this phone.")
        if not yes:
            typer.confirm(f"Erase the guest {guest['phone']}? It cannot be undone.", abort=True)
        db.execute("select crm.erase_guest(%s)", [guest["id"]])
    say("The guest is erased.")
