"""Pools that no query can give: new text and files, and what would have expired in a kept chain."""

import base64
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from dotenv import dotenv_values

from benchmarks import replies
from benchmarks.every_call import files, people
from benchmarks.quote import random_line
from benchmarks.rig import wait_for
from benchmarks.scale import chain

if TYPE_CHECKING:
    from benchmarks.every_call.drawing import Caller

Row = dict[str, Any]
EACH_TIME: dict[str, Callable[["Caller"], Row]] = {}
ONCE: dict[str, Callable[["Caller"], list[Row]]] = {}


def each_time(make: Callable[["Caller"], Row]) -> Callable[["Caller"], Row]:
    EACH_TIME[make.__name__] = make
    return make


def once(make: Callable[["Caller"], list[Row]]) -> Callable[["Caller"], list[Row]]:
    ONCE[make.__name__] = make
    return make


@each_time
def new(caller: "Caller") -> Row:
    word = uuid4().hex[:10]
    return {
        "name": f"Образец {word}",
        "word": f"w{word}",
        "code": f"C{word.upper()}",
        "email": f"{word}@example.com",
        "phone": f"+7900{int(word, 16) % 10**7:07}",
        "key": str(uuid4()),
        "house": str(caller.random.randint(1, 40)),
        "latitude": round(caller.random.uniform(55.75, 55.77), 5),
        "longitude": round(caller.random.uniform(37.62, 37.66), 5),
        "share": round(caller.random.random(), 2),
        "offset": 25 * caller.random.randrange(40),
    }


@each_time
def days(caller: "Caller") -> Row:
    """The last 30 days, and a day, week and month that lie anywhere in the year."""
    today = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    start = today - timedelta(days=caller.random.randrange(31, 360))
    moments = {
        "tomorrow": today + timedelta(days=1, hours=caller.random.randint(9, 15)),
        "today": today,
        "month_ago": today - timedelta(days=30),
        "year_ago": today - timedelta(days=365),
        "start": start,
        **{name: start + timedelta(days=n) for name, n in (("day", 1), ("week", 7), ("month", 30))},
    }
    return {name: f"{at:%FT%TZ}" for name, at in moments.items()} | {
        f"{name}_date": f"{at:%F}" for name, at in moments.items()
    }


@each_time
def account(caller: "Caller") -> Row:
    saved = dotenv_values(caller.rig.folder / "home/vitrina.env")
    return {
        "login": caller.person.login,
        "password": caller.person.password,
        "metrics_token": saved["VITRINA_METRICS_TOKEN"],
        "master_key": saved["VITRINA_MASTER_KEY"],
        "stack": caller.rig.url,
        "simulator": caller.rig.iiko.url,
    }


@once
def upload(caller: "Caller") -> list[Row]:
    seeds = [caller.random.randrange(10**9) for _ in range(3)]
    guests = files.guest_list(1000)
    return [{"picture": files.picture(s), "video": files.video(s), "guests": guests} for s in seeds]


@once
def cart(caller: "Caller") -> list[Row]:
    places = [caller.row("restaurant") for _ in range(4)]
    return [chosen for place in places for chosen in islice(carts(caller, place), 4)]


def carts(caller: "Caller", place: Row) -> Iterator[Row]:
    """Three dishes with options, as a restaurant's menu offers them."""
    site = people.anonymous(caller.rig, "storefront").http
    menu = site.get("menu", params={"restaurant": place["slug"]}).json()
    for _ in range(100):
        lines = [random_line(menu, caller.random)[0] for _ in range(3)]
        quote = site.post("quote", json={"restaurant": place["slug"], "lines": lines})
        # A dish may be stopped, or out of its hours.
        if quote.is_success:
            yield place | {"lines": lines, "total": quote.json()["total"]}


def place_order(
    caller: "Caller", guest: people.Person, payment: str, chosen: Row | None = None
) -> Row:
    chosen = chosen or next(carts(caller, caller.row("first")))
    order = guest.call(
        "place_order",
        restaurant=chosen["slug"],
        lines=chosen["lines"],
        expected_total=chosen["total"],
        idempotency_key=str(uuid4()),
        service="PICKUP",
        payment_type_id=chosen[payment],
        name="Ольга",
        email="guest@example.com",
    )
    return {"id": order["id"], "cash": chosen["cash"]}


@once
def open_order(caller: "Caller") -> list[Row]:
    """One that a till has."""
    is_guest = caller.kind == "guest"
    guest = caller.person if is_guest else people.guest(caller.rig, caller.row("customer")["phone"])
    order = place_order(caller, guest, "cash")
    query = """select status <> 'SENDING' from ordering."order" where id = %s"""
    wait_for(lambda: caller.rig.value(query, order["id"]), "a till to take an order")
    return [order]


@once
def unpaid_order(caller: "Caller") -> list[Row]:
    order = place_order(caller, caller.person, "online")
    query = "select count(url) from payment.payment where order_id = %s"
    wait_for(lambda: caller.rig.value(query, order["id"]), "a link to pay by", 30)
    return [order]


@once
def login_code(caller: "Caller") -> list[Row]:
    phone = caller.row("customer")["phone"]
    return [{"phone": phone, "code": people.texted_code(caller.rig, caller.person, phone)}]


@once
def new_phone_code(caller: "Caller") -> list[Row]:
    phone = new(caller)["phone"]
    code = people.texted_code(caller.rig, caller.person, phone, is_new_phone=True)
    return [{"phone": phone, "code": code}]


@once
def own_address(caller: "Caller") -> list[Row]:
    caller.person.call("save_address", address={"city": "Москва", "street": "Лесная", "house": "1"})
    return list(caller.person.rows("addresses"))


@once
def advertising(caller: "Caller") -> list[Row]:
    """A guest who has agreed to it."""
    caller.person.call("allow_advertising", version=1)
    return [{"version": 1}]


@once
def session(caller: "Caller") -> list[Row]:
    return list(caller.person.rows("sessions"))


@once
def invitation(caller: "Caller") -> list[Row]:
    role = "VIEWER" if caller.kind == "admin" else "FRANCHISE_MANAGER"
    return [
        caller.person.call("invite", email=new(caller)["email"], full_name="Анна", roles=[role])
    ]


@once
def preview(caller: "Caller") -> list[Row]:
    admin = people.staff(caller.rig, "admin")
    return [admin.call("make_launch_link", launch_id=caller.row("launch")["id"])]


@once
def sheet(caller: "Caller") -> list[Row]:
    """The whole catalog as CSV, exported, and uploaded again with ten products renamed."""
    person = caller.person

    def settled(id: int, call: str, **more: object) -> int:
        wait_for(lambda: person.call(call, spreadsheet_id=id, **more), "a spreadsheet", 60)
        return id

    export = settled(person.call("export_catalog", format="csv")["id"], "download_catalog")
    content = base64.b64decode(person.call("download_catalog", spreadsheet_id=export)["base64"])
    for name in {caller.row("product")["name"] for _ in range(10)}:
        content = content.replace(f",{name},".encode(), f",{name} новинка,".encode())
    guests = person.upload("guests", files.guest_list(1000))
    return [
        {
            "content": content,
            "export_id": export,
            "catalog_id": settled(person.upload("catalog", content), "preview_catalog_import"),
            "guests_id": settled(guests, "import_guests", dry_run=True),
        }
    ]


@once
def sales_export(caller: "Caller") -> list[Row]:
    return [_written(caller, caller.person.call("export_sales"))]


@once
def segment_export(caller: "Caller") -> list[Row]:
    return [_written(caller, caller.person.call("export_segment", segment="LAPSED"))]


def _written(caller: "Caller", export: Row) -> Row:
    query = "select count(file) from platform.spreadsheet where id = %s"
    wait_for(lambda: caller.rig.value(query, export["id"]), "an export", 60)
    return export


@once
def unused_promotion(caller: "Caller") -> list[Row]:
    fields = {"name": new(caller)["name"], "kind": "PERCENT", "percent": 5}
    return [caller.person.call("save_promotion", fields=fields)]


@once
def fee(caller: "Caller") -> list[Row]:
    """A delivery fee that iiko gives no price."""
    row = {"restaurant_id": 10, "fee_product_id": str(uuid4())}
    caller.rig.db.execute(
        "update iiko_import.delivery_rule set fee_product_id = %(fee_product_id)s"
        " where restaurant_id = %(restaurant_id)s",
        row,
    )
    return [row]


@once
def undecided(caller: "Caller") -> list[Row]:
    """Payments of the first franchisee whose money waits for a person."""
    query = """
        update payment.payment set wanted = 'HOLD' where id in (
            select p.id from payment.payment p join ordering."order" o on o.id = p.order_id
            join payment.line l on l.payment_id = p.id
            where p.status = 'PAID' and o.restaurant_id <= 10
                and p.id not in (select payment_id from payment.closing_receipt)
            order by p.id limit 3
        ) returning id
    """
    with chain.copying(caller.rig):
        return [{"id": id} for (id,) in caller.rig.db.execute(query)]


@once
def blocked(caller: "Caller") -> list[Row]:
    phone = new(caller)["phone"]
    caller.person.call("block_phone", phone=phone, reason="Ложные заказы")
    return [{"phone": phone}]


@once
def webhook(caller: "Caller") -> list[Row]:
    query = """
        select jsonb_build_object(
            'token', iiko_import.webhook_token(iiko_connection_id),
            'organization_id', iiko_organization_id
        ) from restaurant.restaurant where id <= 10
    """
    return [row[0] for row in caller.rig.db.execute(query)]


@once
def file(caller: "Caller") -> list[Row]:
    """What commands read."""
    folder = caller.rig.folder / "inputs"
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    picture = folder / f"pictures/{caller.row('product')['slug']}.jpg"
    picture.write_bytes(files.picture(caller.random.randrange(10**9)))
    (folder / "guests.csv").write_bytes(files.guest_list(1000))
    (folder / "catalog.csv").write_bytes(caller.row("sheet")["content"])
    (folder / "redirects.txt").write_text("".join(f"/old/{n} /new/{n}\n" for n in range(1000)))
    (folder / "menu.json").write_text(json.dumps(menu_reply(caller, 1)))
    return [{"folder": str(folder)}]


@each_time
def held_again(caller: "Caller") -> Row:
    """Holds an import that lacks half the menu, in a restaurant that still has it all."""
    query = """
        select r.id, r.slug::text from restaurant.restaurant r
        join iiko_import.imported_dish d on d.restaurant_id = r.id and d.state = 'OK'
        where r.id between 2 and 10
            and r.id not in (select restaurant_id from iiko_import.held_reply)
        group by r.id order by count(*) desc, r.id limit 1
    """
    [(id, slug)] = caller.rig.db.execute(query)
    reply, half = menu_reply(caller, id), caller.rig.folder / "half.json"
    # A copy lacks most modifiers, and accepting should not be what first imports them.
    half.write_text(json.dumps(reply))
    caller.rig.cli("import", slug, str(half))
    half.write_text(json.dumps(reply | {"itemsGroups": reply["itemsGroups"][1::2]}))
    # The command fails, as its import is held.
    with suppress(SystemExit):
        caller.rig.cli("import", slug, str(half))
    return {"slug": slug}


def menu_reply(caller: "Caller", restaurant_id: int) -> Any:
    query = "select iiko_organization_id::text from restaurant.restaurant where id = %s"
    organization = caller.rig.value(query, restaurant_id)
    return json.loads(replies.fetch(caller.rig, "key-1", replies.V3, organization))


@each_time
def new_key(caller: "Caller") -> Row:
    """An account in iiko, which `rig.cli` gives a command as its key."""
    key = new(caller)["word"]
    caller.rig.iiko.add_account(key, 3)
    return {"key": key}
