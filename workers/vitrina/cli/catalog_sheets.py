"""The commands that take the catalog out to a spreadsheet, and back."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from vitrina import whole_file
from vitrina.cli import undo, waiting
from vitrina.cli.output import out, plain, say
from vitrina.database import sessions
from vitrina.database.jsonb import to_jsonb
from vitrina.database.queries import value
from vitrina.errors import UserError

catalog = typer.Typer(help="Edit the catalog in a spreadsheet.", no_args_is_help=True)

SHOWN_AFTER_IMPORT = 20
SHOWN_CHARACTERS = 80
IMPORT = """
    select case when %(launch)s::text is null
        then catalog.import_catalog(%(sheets)s, %(decisions)s, %(is_dry_run)s)
        else launch.run_inside(
            launch.find_open_launch(%(launch)s), 'catalog', 'import_catalog', jsonb_build_object(
                'sheets', %(sheets)s::jsonb, 'decisions', %(decisions)s::jsonb,
                'is_dry_run', %(is_dry_run)s
            )
        )
    end as report
"""


class Language(StrEnum):
    en = "en"
    ru = "ru"


@catalog.command()
def export(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="Ends in .xlsx or .csv.")],
    category: Annotated[str | None, typer.Option(help="Only this category, by slug.")] = None,
    status: Annotated[str | None, typer.Option(help="Only draft, published or archived.")] = None,
    language: Annotated[
        Language, typer.Option(help="Of the headings. Russian Excel needs ru to open a CSV.")
    ] = Language.en,
) -> None:
    """Write the products, variants and options to a file, to edit and import again."""
    # Imported here, as the libraries would slow every other command.
    from vitrina.spreadsheets import writing

    query = "select catalog.export_sheets(catalog.filter_products(%s, %s), %s, %s)"
    with sessions.connect() as db:
        sheets = value(db, query, category, status, file.suffix[1:].lower(), language.value)
    try:
        with whole_file.writing(file, 0o644) as written:
            written.write(writing.write(sheets))
    except OSError as error:
        raise UserError(f"{file} cannot be written: {error.strerror}.") from None
    counts = ", ".join(f"{sheet['name']}: {len(sheet['rows'])}" for sheet in sheets["sheets"])
    say(f"Wrote {file}. {counts}.")


@catalog.command("import")
def import_file(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="An edited export: .xlsx or CSV.")
    ],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, and change nothing.")] = False,
    conflicts: Annotated[
        undo.Decision | None,
        typer.Option(help="What to do with fields that have been changed since the export."),
    ] = None,
    launch: Annotated[
        str | None,
        typer.Option(help="Add the changes to this launch, not to the site."),
    ] = None,
) -> None:
    """Apply all of a file's changes, or none. Exits 1 on a bad cell or an undecided conflict."""
    from vitrina.spreadsheets import catalog_file, reading

    sheets = to_jsonb(catalog_file.read(reading.SavedFile.at(file, catalog_file.MAX_BYTES)))
    decisions = conflicts and to_jsonb({"*": conflicts.value})
    given = {"sheets": sheets, "decisions": decisions, "is_dry_run": dry_run, "launch": launch}
    with sessions.connect() as db:
        undo.begin_edit(db)
        report = db.execute(IMPORT, given).fetchall()[0]["report"]
        is_applied = "request_id" in report
        show_differences(report["differences"], SHOWN_AFTER_IMPORT if is_applied else None)
        show_cells("Not imported", report["notes"], report["note_count"])
        show_cells("Bad cells", report["problems"], report["problem_count"])
        if not is_applied:
            finish_unapplied(report, dry_run)
        elif report["total"] and launch:
            say(f"Added to the launch. Products and options: {report['total']}.")
        elif report["total"]:
            say(f"Imported. Products and options changed: {report['total']}.")
            undo.say_how_to_undo(db)
            waiting.for_storefront(db)
        else:
            say("Nothing has changed: the file holds no changes to make.")


def quote(cell: object) -> str:
    text = json.dumps(cell, ensure_ascii=False)
    return text if len(text) <= SHOWN_CHARACTERS else f"{text[:SHOWN_CHARACTERS]}…"


def show_list(title: str, lines: list[str], total: int) -> None:
    more = [f"… and {total - len(lines)} more"] if total > len(lines) else []
    if total:
        out.print("\n  ".join(map(plain, [f"{title}: {total}", *lines, *more])))


def show_differences(differences: list[dict[str, Any]], most: int | None) -> None:
    lines = [
        f"{d['place']}, {d['name']}: {quote(d['before'])} → {quote(d['after'])}"
        for d in differences[:most]
    ]
    show_list("Changed cells", lines, len(differences))


def show_cells(title: str, cells: list[dict[str, Any]], total: int) -> None:
    lines = [
        ": ".join(filter(None, [c["place"], c["typed"] and quote(c["typed"]), c["message"]]))
        for c in cells
    ]
    show_list(title, lines, total)


def finish_unapplied(report: dict[str, Any], dry_run: bool) -> None:
    shown = report["changes"]
    conflicts = [
        f"{c['subject_name']}, {c['field']}: {c['message']} "
        f"Now {quote(c['present'][c['field']])}, in the file {quote(c['wanted'][c['field']])}."
        if c["kind"] == "CHANGED"
        else f"{c['subject_name']}: {c['message']}"
        for c in shown["conflicts"]
        if not c["decision"]
    ]
    show_list("Conflicts with changes made since the export", conflicts, shown["undecided"])
    if conflicts:
        say("Export again, or add --conflicts keep or --conflicts overwrite.")
    if refusal := shown["refusal"]:
        reasons = [
            ": ".join(filter(None, [d.get("product"), d.get("message")]))
            for d in refusal.get("details", [])
        ]
        out.print("\n  ".join(map(plain, [refusal["message"], *reasons])))
    if report["problem_count"] or conflicts or refusal or not dry_run:
        say("Nothing has changed.")
        raise typer.Exit(1)
    say(f"Products and options to change: {shown['total']}.")
    say("This was a dry run: nothing has changed.")
