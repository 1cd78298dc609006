"""Follows the copying of iiko's pictures, and reports on it."""

from datetime import datetime

from vitrina.cli import waiting
from vitrina.cli.output import say
from vitrina.cli.reasons import say_by_reason
from vitrina.database.queries import one_row
from vitrina.database.sessions import Session

COPIED = """
    select count(distinct product_id) as products, count(option_id) as options
    from catalog.picture_copy where state = 'COPIED' and requested_at >= %s
"""
FAILED = """
    select error, coalesce(name || ' (' || slug || ')', name || ' (an option)') as owner
    from catalog.picture_copy where state = 'FAILED' group by 1, 2 order by min(id)
"""
LACKING = """
    select count(*) filter (where not is_offered) as absent,
        count(*) filter (where is_offered and not is_tried) as untried
    from catalog.product p, lateral (
        select
            exists (select from catalog.offered_picture where product_id = p.id and address > ''),
            exists (select from catalog.drafted_picture where product_id = p.id)
    ) known (is_offered, is_tried)
    where p.slug = any(%s)
"""


def wait(db: Session) -> None:
    what, advice = "Copying pictures from iiko", "The copying goes on once storage is back."
    waiting.for_pictures(db, what, advice, "table catalog.picture_copy_progress")


def report(db: Session, since: datetime, in_full: bool) -> None:
    copied = one_row(db, COPIED, since)
    if any(copied.values()):
        say("Copied iiko's pictures for {products} products, {options} options.".format(**copied))
    if failed := [(row["error"], row["owner"]) for row in db.execute(FAILED)]:
        say_by_reason("Picture not copied", failed, in_full)
        say("To try those again: vitrina images copy")


def explain_lack(db: Session, slugs: list[str]) -> None:
    """Says why these products have no image, where no failure has said so."""
    lacking = one_row(db, LACKING, slugs)
    if lacking["absent"]:
        say(f"iiko has no picture for {lacking['absent']} of those that lack an image.")
    if lacking["untried"]:
        say(f"iiko has a picture for {lacking['untried']} of them. Run: vitrina images copy")
