"""The command that tries a restaurant's till with test orders."""

from decimal import Decimal
from typing import Annotated, Any

import typer
from psycopg.rows import DictRow

from vitrina.cli import waiting
from vitrina.cli.connections import Slug
from vitrina.cli.output import complain, say
from vitrina.database import sessions
from vitrina.database.queries import one_row, value
from vitrina.database.sessions import Session
from vitrina.errors import UserError

MARKS = {"PASSED": "ok", "SKIPPED": "--"}
UNITS = {None: "×", "KILOGRAM": "kg", "LITER": "l"}


def check(
    slug: Slug,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")] = False,
    phone: Annotated[
        str | None, typer.Option(help="For the orders, if the till refuses +70000000000.")
    ] = None,
) -> None:
    """Send test orders to a restaurant's till, compare its sums with ours, and cancel them."""
    with sessions.connect() as db:
        place = one_row(db, "select id, name, currency from restaurant.find_active(%s)", slug)
        most = value(db, "select count(*) from ordering.trial_kind")
        say(f"This sends up to {most} real orders to the till of {place['name']}.")
        say("They are marked «ТЕСТ, НЕ ГОТОВИТЬ» and cancelled at once, but tickets may print.")
        if not yes:
            typer.confirm("Has the kitchen been warned?", abort=True)
        check_id = value(db, "select ordering.start_till_check(%s, %s)", place["id"], phone)
        report = finished(db, check_id)

    if report["error"]:
        raise UserError(f"Nothing was sent. {report['error']}")
    for trial in report["trials"]:
        print_trial(trial, place["currency"])
    for order in report["uncancelled_orders"]:
        number = order["kitchen_number"] or f"unknown, external number {order['id']}"
        complain(f"Cancel this order at the till by hand: no. {number}. {order['error'] or ''}")
    if not report["uncancelled_orders"]:
        say("No test order is left at the till.")
    if report["status"] != "PASSED":
        raise UserError("The till did not pass.")
    say("The till passed.")


def finished(db: Session, check_id: int) -> DictRow:
    report: DictRow = {}

    def progress() -> tuple[int, int]:
        report.update(one_row(db, "select * from ordering.till_report where id = %s", check_id))
        # Cancelling is the last step.
        steps = [trial["finding"] for trial in report["trials"]] + [report["status"] != "RUNNING"]
        return sum(map(bool, steps)), len(steps)

    waiting.until(db, "Checking the till", progress)
    return report


def print_trial(trial: dict[str, Any], currency: str) -> None:
    def money(kopecks: int) -> str:
        return f"{Decimal(kopecks) / 100:.2f} {currency}"

    say(f"[{MARKS.get(trial['finding'], '!!')}] {trial['assumption']}")
    say(f"     {trial['message']}")
    if line := trial["line"]:
        chosen = line["options"] + line.get("second_half", {}).get("options", [])
        options = "".join(f" + {o['quantity']} × {o['name']}" for o in chosen)
        till = "" if trial["till_total"] is None else f", the till's {money(trial['till_total'])}"
        amount = f"{line['quantity']} {UNITS[line.get('unit')]}"
        dish = f"{amount} {line['product_name']}{options}"
        say(f"     {dish}: ours {money(trial['total'])}{till}.")
    if trial["iiko_error"]:
        say(f"     iiko said: {trial['iiko_error']}")
