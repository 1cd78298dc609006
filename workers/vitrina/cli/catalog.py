"""Commands that fill the catalog."""

from typing import Annotated

import typer

from vitrina.cli import picture_copies, undo, waiting
from vitrina.cli.connections import Slug
from vitrina.cli.output import err, say
from vitrina.cli.reasons import InFull, say_by_reason
from vitrina.database import sessions
from vitrina.database.queries import one_row, value
from vitrina.database.sessions import Session
from vitrina.errors import UserError

ON_PURPOSE = ("FEE", "FREE", "BY_WEIGHT")


def bootstrap(
    slug: Slug,
    publish: Annotated[
        bool, typer.Option("--publish", help="Publish the drafts that pass the checklist.")
    ] = False,
    in_full: InFull = False,
) -> None:
    """Draft categories, products and options, with iiko's pictures, for all that is new."""
    with sessions.connect() as db:
        source = value(db, "select (restaurant.find_restaurant(%s)).id", slug)
        started_at = value(db, "select now()")
        undo.begin_edit(db)
        draft(db, source)
        try:
            picture_copies.wait(db)
        except UserError as error:
            raise UserError(f"{error}\nNothing was published. Run this again then.") from None
        picture_copies.report(db, started_at, in_full)
        if publish:
            publish_drafts(db, source, slug, in_full)
        else:
            say(f"Next: vitrina bootstrap {slug} --publish")
        undo.say_how_to_undo(db)
        waiting.for_storefront(db)


def draft(db: Session, source: int) -> None:
    with err.status("Drafting"):
        added = one_row(db, "select * from catalog.draft_catalog(%s)", source)
    say("Drafted " + ", ".join(f"{count} {kind}" for kind, count in added.items()) + ".")
    left = one_row(db, "select * from catalog.count_replacements(%s)", source)
    if any(left.values()):
        say(
            f"Left for a person, as they look re-created: {left['dishes']} dishes, "
            f"{left['modifiers']} modifiers. Rebind them in the admin."
        )


def publish_drafts(db: Session, source: int, slug: str, in_full: bool) -> None:
    query = "select *, name || ' (' || slug || ')' as label from catalog.publish_drafts(%s)"
    with err.status("Publishing"):
        drafts = db.execute(query, [source]).fetchall()
    published = [row for row in drafts if not row["blockers"]]
    # A fee needs no advice about photos: its first reason is the one that matters.
    meant = [row for row in drafts if row["blockers"] and row["blockers"][0]["rule"] in ON_PURPOSE]
    blockers = [(b, row["label"]) for row in drafts if row not in meant for b in row["blockers"]]

    say(f"Published {len(published)} products.")
    for row in published:
        if row["is_priced_zero"]:
            say(f"  Priced zero: {row['label']}")
    reasons = ((row["blockers"][0]["message"], row["label"]) for row in meant)
    say_by_reason("Left as a draft", reasons, in_full)
    if meant:
        say("To sell one of those after all, publish it from its page in the admin.")
    say_by_reason("Not published", ((b["message"], label) for b, label in blockers), in_full)
    bare = [
        row["slug"]
        for row in drafts
        if row not in meant and any(b["rule"] == "NO_MAIN_IMAGE" for b in row["blockers"])
    ]
    if bare:
        picture_copies.explain_lack(db, bare)
        say("Next: vitrina images add FOLDER, or vitrina config set require_image false")
        say(f"Then: vitrina bootstrap {slug} --publish")
