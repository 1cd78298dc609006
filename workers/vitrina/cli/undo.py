"""Commands that list edits of the catalog, and take them back."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any
from uuid import uuid4

import typer
from psycopg.types.json import Jsonb

from vitrina.cli import waiting
from vitrina.cli.output import say, table
from vitrina.database import sessions
from vitrina.database.queries import value
from vitrina.database.sessions import Session
from vitrina.errors import UserError


class Decision(StrEnum):
    KEEP = "keep"
    OVERWRITE = "overwrite"


def begin_edit(db: Session) -> None:
    """Makes all that this session goes on to change one step of the history."""
    db.execute("select set_config('vitrina.request_id', %s, false)", [uuid4().hex])


def say_how_to_undo(db: Session) -> None:
    query = "select request_id from catalog.list_edits(of_request => platform.request_id())"
    for edit in db.execute(query):
        say(f"To take this back: vitrina undo {edit['request_id']}")


def history() -> None:
    """List the latest edits of the catalog, with the ids to undo them by."""
    with sessions.connect() as db:
        edits = db.execute("select * from catalog.list_edits()").fetchall()
    table(
        ["Id", "When", "Who", "What", "Changes", "Note"],
        (
            [
                edit["request_id"],
                edit["made_at"].astimezone().isoformat(timespec="seconds"),
                edit["actor"],
                f"{edit['kind'].capitalize()}: {', '.join(edit['names'])}",
                edit["entry_count"],
                "Undone" if edit["is_undone"] else edit["obstacle"],
            ]
            for edit in edits
        ),
    )


def undo(
    edit: Annotated[str | None, typer.Argument(help="Its id, from `vitrina history`.")] = None,
    to: Annotated[
        str | None,
        typer.Option(help="Put the whole catalog back to this time, such as '2030-01-10 18:00'."),
    ] = None,
    conflicts: Annotated[
        Decision | None, typer.Option(help="What to do with all that has been changed since.")
    ] = None,
    leave: Annotated[
        list[str] | None,
        typer.Option(help="A record to leave as it is, such as catalog.product:7."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the changes.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Undo an edit of the catalog, or all since a time. It first shows what will change."""
    if (edit is None) == (to is None):
        raise UserError("Give either an edit's id or --to TIME. `vitrina history` lists both.")
    moment = None if to is None else read_moment(to)
    chosen = dict.fromkeys(leave or [], "keep") | ({"*": conflicts} if conflicts else {})
    decisions = Jsonb(chosen)
    with sessions.connect() as db:
        if moment:
            review = value(db, "select catalog.show_restore(%s, %s)", moment, decisions)
        else:
            query = "select catalog.show_changes(catalog.changes_to_undo(%s), %s)"
            review = value(db, query, edit, decisions)
        show_review(review)
        require_applicable(review)
        if dry_run:
            return
        if not yes:
            typer.confirm("Go on?", abort=True)
        begin_edit(db)
        if moment:
            query = "select catalog.restore_catalog(%s, %s, %s::bigint)"
            done = value(db, query, moment, decisions, review["last_entry_id"])
        else:
            done = value(db, "select catalog.undo_request(%s, %s)", edit, decisions)
        say(f"Changed {done['total']} records.")
        say_how_to_undo(db)
        waiting.for_storefront(db)


def read_moment(typed: str) -> datetime:
    try:
        return datetime.fromisoformat(typed.strip()).astimezone()
    except ValueError:
        raise UserError(f"--to takes a time such as '2030-01-10 18:00', not {typed!r}.") from None


def show_review(review: dict[str, Any]) -> None:
    """Prints what `catalog.show_changes` gave."""
    if review["subjects"]:
        table(
            ["Record", "Name", "Will"],
            ([s["subject"], s["name"], describe_subject(s)] for s in review["subjects"]),
        )
    if unlisted := review["total"] - len(review["subjects"]):
        say(f"And {unlisted} more.")
    for conflict in review["conflicts"]:
        place = ", ".join(filter(None, [conflict["subject_name"], conflict["field"]]))
        decision = conflict["decision"] or "undecided"
        say(f"Conflict ({decision}): {place}: {conflict['message']}")


def describe_subject(subject: dict[str, Any]) -> str:
    parts = set()
    for step in subject["changes"]:
        verb = {"CREATE": "add", "UPDATE": "change", "DELETE": "remove"}[step["action"]]
        if f"{step['entity_type']}:{step['entity_id']}" != subject["subject"]:
            parts.add(f"{verb} {step['entity_type'].partition('.')[2]}")
        elif verb == "change":
            parts |= {f"set {f} to {str(v['after'])[:40]}" for f, v in step["diff"].items()}
        else:
            return "be added" if verb == "add" else "be removed"
    return "; ".join(sorted(parts))


def require_applicable(review: dict[str, Any]) -> None:
    if review["undecided"]:
        raise UserError(
            "Nothing was changed. Decide each conflict in the admin, "
            "or all of them with --conflicts keep or --conflicts overwrite."
        )
    if refusal := review["refusal"]:
        reasons = (
            f"{d['product']} (--leave catalog.product:{d['product_id']}): {d.get('message', '')}"
            for d in refusal.get("details", [])
        )
        raise UserError("\n".join([refusal["message"], *reasons]))
    if not review["can_apply"]:
        raise UserError("There is nothing to change: it is already as it was.")
