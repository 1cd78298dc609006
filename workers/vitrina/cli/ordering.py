"""The command that turns a restaurant's ordering on and off, and chooses what it offers."""

from typing import Annotated

import typer
from psycopg.rows import DictRow
from psycopg.types.json import Jsonb

from vitrina.cli import waiting
from vitrina.cli.connections import Slug
from vitrina.cli.output import say, table
from vitrina.database import sessions
from vitrina.database.queries import one_row, value
from vitrina.database.sessions import Session
from vitrina.errors import UserError

REASONS = {
    "OFF": "Turn ordering on with --on.",
    "NO_CONNECTION": "iiko has not sent its order and payment types, or refuses the key.",
    "NO_PAYMENT_TYPE": "Choose a way to pay with --payment.",
    "TILL_OFFLINE": "iiko cannot reach its till. It reopens by itself when the till is back.",
    "TILL_ASLEEP": "Its terminal group is asleep. It reopens by itself once iiko has woken that.",
    "IIKO_DOWN": "iiko does not answer. It reopens by itself when iiko does.",
    "WORKER_DOWN": "No worker is running. It reopens by itself when one is.",
}
ONLINE_OBSTACLES = {
    "NO_SHOP": "its legal entity has no YooKassa secret",
    "SHOP_REFUSED": "YooKassa refuses the secret, or has disabled the shop",
    "TEST_SHOP": "the shop is a test one, and test payments are not allowed",
    "NO_PAYMENT_TYPE": "iiko does not list the chosen type for this till",
    "RECEIPTS_ON": "its legal entity has chosen the till's receipts, and the shop issues them too",
    "RECEIPTS_OFF": "its legal entity has chosen YooKassa's receipts, and the shop issues none",
    "NO_RECEIPT": "neither the shop nor the chosen payment type issues a receipt",
}


def ordering(
    slug: Slug,
    turn_on: Annotated[
        bool | None, typer.Option("--on/--off", show_default=False, help="Take orders, or stop.")
    ] = None,
    payment: Annotated[
        list[str] | None,
        typer.Option(help="A payment type to offer, by name or id: one for each. Or `usual`."),
    ] = None,
    online_payment: Annotated[
        str | None, typer.Option(help="The payment type of online payments. Or `none`.")
    ] = None,
    marketing_source: Annotated[
        str | None, typer.Option(help="The marketing source of orders, by name or id. Or `none`.")
    ] = None,
    discount: Annotated[
        str | None, typer.Option(help="The discount that carries promotions, if iiko has several.")
    ] = None,
) -> None:
    """Show whether a restaurant takes orders and how guests pay, or change that."""
    with sessions.connect() as db:
        place = value(db, "select (restaurant.find_active(%s)).id", slug)
        if turn_on is not None:
            switch(db, place, turn_on)

        # After the switch, since that is what brings iiko's lists.
        changes: dict[str, object] = {}
        if payment == ["usual"]:
            changes["payment_type_ids"] = None
        elif payment:
            changes["payment_type_ids"] = [find(db, place, "payment type", p) for p in payment]
        for field, kind, typed in (
            ("online_payment_type_id", "online payment type", online_payment),
            ("marketing_source_id", "marketing source", marketing_source),
        ):
            if typed is not None:
                changes[field] = None if typed == "none" else find(db, place, kind, typed)
        if changes:
            db.execute("select ordering.configure(%s, %s)", [place, Jsonb(changes)])
        if discount is not None:
            chosen = find(db, place, "discount", discount)
            db.execute("select pricing.choose_discount_type(%s, %s)", [place, chosen])

        terms = one_row(db, "select * from ordering.terms(%s)", place)
        report(slug, terms)
        if terms["reason"] != "OFF":
            report_online_payment(db, place)
            list_choices(db, place, slug)
        if gaps := value(db, "select ordering.legal_gaps(%s)", place):
            say(f"\nThe law asks for these too. Enter them in the admin app: {', '.join(gaps)}.")


def switch(db: Session, place: int, turn_on: bool) -> None:
    asked_at = value(db, "select now()")
    db.execute("select ordering.configure(%s, %s)", [place, Jsonb({"is_enabled": turn_on})])
    what = "Fetching order and payment types"
    for job in waiting.for_jobs(db, what, ["ORDER_TERMS"], asked_at, restaurant=place):
        if job["error"]:
            raise UserError(f"Ordering is on, but iiko gave no terms. {job['error']}")
    waiting.for_awaited(db, "Checking the till", ["TILLS", "AWAKE"], place)


def find(db: Session, place: int, kind: str, typed: str) -> str:
    return str(value(db, "select ordering.find_choice(%s, %s, %s)", place, kind, typed))


def report(slug: str, terms: DictRow) -> None:
    if terms["is_open"]:
        services = " and ".join(terms["services"]).lower()
        payments = ", ".join(p["name"] for p in terms["payment_types"] if p["kind"] != "ONLINE")
        say(f"{slug} takes orders: {services}. Paid on receipt: {payments}.")
    else:
        reason = terms["reason"]
        say(f"{slug} takes no orders now: {reason}. {REASONS.get(reason, '')}".strip())


def report_online_payment(db: Session, place: int) -> None:
    query = "select name, obstacle from ordering.online_payment where restaurant_id = %s"
    for row in db.execute(query, [place]):
        if row["obstacle"]:
            say(f"Guests cannot pay online: {ONLINE_OBSTACLES[row['obstacle']]}.")
        else:
            say(f"Paid online: {row['name']}.")


def list_choices(db: Session, place: int, slug: str) -> None:
    query = """
        select kind, name, case when is_used then 'yes' else 'no' end as used, id
        from ordering.setting_choices(%s) order by kind desc, is_used desc, name
    """
    if rows := db.execute(query, [place]).fetchall():
        say("")
        table(["In iiko", "Name", "Used", "Id"], (row.values() for row in rows))
        say("")
        say(
            f"To choose: vitrina ordering {slug} --payment NAME --payment NAME "
            "--online-payment NAME --marketing-source NAME"
        )
