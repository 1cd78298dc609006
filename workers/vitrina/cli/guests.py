"""The command that brings guests over from another site."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from vitrina.cli.output import say, table
from vitrina.database import sessions
from vitrina.database.jsonb import to_jsonb

guests = typer.Typer(help="Import guests from another site.", no_args_is_help=True)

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
