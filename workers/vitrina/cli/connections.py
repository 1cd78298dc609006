"""Commands that tie restaurants to iiko."""

import os
import sys
from datetime import datetime
from enum import StrEnum
from typing import Annotated
from uuid import UUID

import typer
from psycopg.rows import DictRow

from vitrina.cli import waiting
from vitrina.cli.output import complain, say, table
from vitrina.database import sessions
from vitrina.database.queries import value
from vitrina.database.sessions import Session
from vitrina.errors import UserError

Slug = Annotated[str, typer.Argument(help="The restaurant, as `vitrina status` lists it.")]
ConnectionName = Annotated[
    str, typer.Argument(help="The connection, as `vitrina status` lists it.")
]


class MenuApi(StrEnum):
    v3 = "v3"
    v2 = "v2"


def connect(
    name: Annotated[str, typer.Argument(help="The franchisee, who is added if new.")],
    menu_api: Annotated[
        MenuApi | None,
        typer.Option(
            case_sensitive=False, help="v3 by default; v2 asks for 10 restaurants a call."
        ),
    ] = None,
    price_category: Annotated[
        UUID | None, typer.Option(help="Only for a key that iiko won't serve without one.")
    ] = None,
    no_price_category: Annotated[
        bool, typer.Option("--no-price-category", help="Stop sending a price category.")
    ] = False,
    replace_key: Annotated[
        bool, typer.Option("--replace-key", help="Give the connection NAME a new key instead.")
    ] = False,
) -> None:
    """Add an iiko key, from VITRINA_IIKO_KEY or a prompt, and its restaurants as drafts."""
    with sessions.connect() as db:
        key = os.environ.get("VITRINA_IIKO_KEY") or typer.prompt("iiko API key", hide_input=True)
        known = value(db, "select array(select id from franchise.iiko_connection)")
        key_id = try_key(db, name, key) if replace_key else None
        with db.transaction():
            key_id = key_id or value(db, "select franchise.add_connection(%s, %s)", name, key)
            asked_at = value(
                db,
                "select iiko_import.configure_connection(%s, %s, %s, %s)",
                *(key_id, menu_api and menu_api.value, price_category, no_price_category),
            )
        if failure := first_failure(db, key_id, ["ORGANIZATIONS"], asked_at):
            if key_id not in known:
                db.execute("select franchise.remove_connection(%s)", [key_id])
                failure += "\nThe key was not kept."
            raise UserError(failure)
        show_directories(db, key_id, asked_at)


def try_key(db: Session, name: str, key: str) -> int:
    key_id: int = value(db, "select franchise.find_connection(%s)", name)
    query = """
        select iiko_import.set_key(legal_entity_id, %s) from franchise.iiko_connection where id = %s
    """
    if failure := first_failure(db, key_id, ["NEW_KEY"], value(db, query, key, key_id)):
        raise UserError(f"{failure}\nThe connection keeps its old key.")
    return key_id


def disconnect(connection: ConnectionName) -> None:
    """Remove a connection and its draft restaurants, unless one has been opened or closed."""
    with sessions.connect() as db:
        value(db, "select franchise.remove_connection(franchise.find_connection(%s))", connection)
    say(f"{connection} is removed.")


def refresh(connection: ConnectionName) -> None:
    """Fetch a connection's organizations, terminal groups and menu list now."""
    with sessions.connect() as db:
        key_id = value(db, "select franchise.find_connection(%s)", connection)
        asked_at = value(db, "select iiko_import.configure_connection(%s)", key_id)
        if failure := first_failure(db, key_id, ["ORGANIZATIONS"], asked_at):
            raise UserError(failure)
        show_directories(db, key_id, asked_at)


def first_failure(db: Session, key_id: int, jobs: list[str], asked_at: datetime) -> str | None:
    answers = waiting.for_jobs(db, "Asking iiko", jobs, asked_at, connection=key_id)
    return next((answer["error"] for answer in answers if answer["error"]), None)


def show_directories(db: Session, key_id: int, asked_at: datetime) -> None:
    failure = first_failure(db, key_id, ["TERMINALS", "MENU_LIST"], asked_at)
    restaurants = db.execute(
        "select slug, name, status, address from restaurant.restaurant"
        " where iiko_connection_id = %s order by id",
        [key_id],
    ).fetchall()
    if not restaurants:
        raise UserError("The key sees no organization. Attach them in iikoWeb, then try again.")
    table(["Restaurant", "Name", "Status", "Address"], (row.values() for row in restaurants))
    if failure:
        raise UserError(failure)

    query = "select id, name from iiko_import.external_menu where connection_id = %s"
    show_choices("Menus", db.execute(query + " and missing_since is null", [key_id]).fetchall())
    query = "select price_categories from iiko_import.connection_state where connection_id = %s"
    if categories := value(db, query, key_id):
        show_choices("Price categories (iiko may need --price-category)", categories)
    if draft := next((row for row in restaurants if row["status"] == "DRAFT"), None):
        say(f"Next: vitrina activate {draft['slug']}")


def show_choices(title: str, choices: list[DictRow]) -> None:
    listed = ", ".join(f"{choice.get('id')} ({choice.get('name')})" for choice in choices)
    say(f"{title}: {listed or 'none'}")


def activate(
    slug: Slug,
    menu: Annotated[str | None, typer.Option(help="The id or name of the external menu.")] = None,
    terminal: Annotated[
        str | None, typer.Option(help="The id or name of the terminal group.")
    ] = None,
) -> None:
    """Open a restaurant, or switch its menu or terminal group.

    An option may be left out where there is one choice. Switching the menu drops what was
    imported from the old one, and keeps the catalog.
    """
    statement = "select * from iiko_import.activate_restaurant(%s, %s, %s)"
    with sessions.connect() as db:
        choice = [value(db, "select (restaurant.find_restaurant(%s)).id", slug), menu, terminal]
        query = "select * from iiko_import.purge_preview where restaurant_id = %s"
        before = db.execute(query, choice[:1]).fetchall()[0]
        with db.transaction(force_rollback=True):
            rehearsed = db.execute(statement, choice).fetchall()[0]
        if before["dishes"] and before["menu_id"] != rehearsed["iiko_external_menu_id"]:
            say(
                f"Switching menus drops the {before['dishes']} dishes imported from "
                f"{before['menu_id']}. The site shows none until the new menu is imported."
            )
            if sys.stdin.isatty():
                typer.confirm("Go on?", abort=True)
        restaurant = db.execute(statement, choice).fetchall()[0]
    say(
        f"{restaurant['slug']} is active, with menu {restaurant['iiko_external_menu_id']} "
        f"and time zone {restaurant['timezone']}."
    )
    say(f"Next: vitrina sync {restaurant['slug']}")


def webhook(
    connection: ConnectionName,
    url: Annotated[str, typer.Argument(help="This server as iiko reaches it: https://HOST.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Take over from another integration's address.")
    ] = False,
) -> None:
    """Ask iiko to report stop-list changes of a connection's active restaurants at once."""
    query = """
        select r.slug, w.status, w.address, w.error_code, platform.say(w.error) as error
        from iiko_import.webhook w
        join restaurant.restaurant r on r.id = w.restaurant_id
        where r.iiko_connection_id = %s and r.status = 'ACTIVE' order by r.id
    """
    rows: list[DictRow] = []
    with sessions.connect() as db:
        key_id = value(db, "select franchise.find_connection(%s)", connection)
        value(db, "select iiko_import.request_webhooks(%s, %s, %s)", key_id, url, replace)

        def progress() -> tuple[int, int]:
            rows[:] = db.execute(query, [key_id]).fetchall()
            return sum(row["status"] != "PENDING" for row in rows), len(rows)

        waiting.until(db, "Asking iiko", progress)
    for row in rows:
        if row["error"]:
            complain(f"{row['slug']}: {row['error']}")
        else:
            say(f"{row['slug']}: iiko will call {row['address']}")
    if any(row["error_code"] == "FOREIGN_WEBHOOK" for row in rows):
        complain("Add --replace to take the webhooks away from that integration.")
    if any(row["error"] for row in rows):
        raise typer.Exit(1)
