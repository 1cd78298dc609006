"""Gives a chain one of everything that a call can act on: spare rows, incidents, a held import."""

from random import Random

from benchmarks.every_call import files, fresh, people
from benchmarks.every_call.drawing import Caller
from benchmarks.every_call.people import Person
from benchmarks.rig import Rig, wait_for
from vitrina.demo.simulators.site import PATH

KEY, SPARE = "key-1", "Запас"
INN = "7707083893"


def add_spares(rig: Rig) -> None:
    """Rows that nothing uses, and so can be deleted."""
    admin, owner = people.staff(rig, "admin"), people.staff(rig, "franchise")

    def add(kind: str, name: str = SPARE, /, **fields: object) -> int:
        return int(admin.call(f"save_{kind}", fields={"name": name, **fields})["id"])

    for name in (f"{SPARE} 1", f"{SPARE} 2"):
        for kind in ("tag", "badge", "category", "grid", "attribute", "axis"):
            add(kind, name)
    for kind in ("attribute", "axis"):
        parent = {f"{kind}_id": add(kind, "Острота")}
        for name in (f"{SPARE} 1", f"{SPARE} 2"):
            add(f"{kind}_value", name, **parent)
    add("option", kind="OTHER", enabled=False)
    add("restaurant_group", restaurant_ids=[1])
    admin.call(
        "save_group_profile", fields={"group_key": admin.rows("iiko_groups")[0]["group_key"]}
    )
    admin.call("save_role", code="SPARE", name=SPARE, permissions=["restaurant.read"])
    admin.call("add_receiver", fields={"name": SPARE, "url": rig.iiko.url + PATH, "enabled": False})
    admin.upload("image", files.picture(1))
    launch = add("launch", "Весна")
    for product in admin.rows("products", limit="10", select="id,version"):
        edit = {"product_id": product["id"], "version": product["version"]}
        args = edit | {"fields": {"subtitle": "К весне"}}
        admin.call("in_launch", launch_id=launch, call="save_product", args=args)
    for number, person in enumerate((admin, owner), 1):
        coded = {"name": SPARE, "kind": "PERCENT", "percent": 5, "needs_code": True}
        promotion = person.call("save_promotion", fields=coded)["id"]
        person.call("make_codes", promotion_id=promotion, count=1000)
        product = person.rows("prices", restaurant_id="eq.1", limit="5")[number]["product_id"]
        person.call("hide_product", product_id=product, restaurant_id=1, reason="Не сезон")
        _link_chat(rig, person, number)


def _link_chat(rig: Rig, person: Person, chat: int) -> None:
    wait_for(
        lambda: person.rows("messengers", provider="eq.TELEGRAM", status="eq.READY"), "the bot"
    )
    payload = person.call("link_chat", provider="TELEGRAM")["url"].rpartition("=")[2]
    rig.iiko.post("start_bot", provider="TELEGRAM", payload=payload, chat=chat, title=SPARE)
    wait_for(lambda: person.rows("chats"), "a chat")


def rebind(rig: Rig) -> None:
    """Two variants take dishes that are new in iiko. Other new dishes wait for a person."""
    admin = Caller(rig, "admin", Random(1))
    added = [rig.iiko.add_dish(KEY, f"Новинка {n}", 300, "Десерты") for n in range(7)]
    rig.cli("sync")
    for call, dish in zip(("add_alias", "rebind_variant"), added, strict=False):
        admin.person.call(call, variant_id=admin.row("variant")["id"], dish_id=dish)
    product_id, _ = _simple_products(rig)[0]
    [product] = admin.person.rows("products", id=f"eq.{product_id}")
    edit = {"product_id": product_id, "version": product["version"]}
    admin.person.call("save_product", **edit, fields={"composition": "Свой состав"})


def make_trouble(rig: Rig) -> None:
    """Real changes and mistakes in iiko, as the first restaurant imports them."""
    iiko, admin = rig.iiko, Caller(rig, "admin", Random(1))
    first = admin.row("first")
    described, renamed, recreated = (dish for _, dish in _simple_products(rig))
    iiko.describe(KEY, described, "Совсем другой состав")
    iiko.rename(KEY, renamed, "Совсем другое блюдо")
    iiko.recreate(KEY, recreated)
    iiko.recreate(KEY, iiko.modifiers(KEY)[0].id)
    iiko.corrupt(KEY, iiko.add_dish(KEY, "Ошибка", 300, "Десерты"), "price", -1)
    rig.cli("sync", first["slug"])
    iiko.add_menu(KEY)
    iiko.add_terminal_group(KEY, first["organization_id"])
    rig.cli("refresh", KEY)
    fresh.held_again(admin)
    _have_till_refuse(admin, first)
    _add_drafts(rig)


def _simple_products(rig: Rig) -> list[tuple[int, str]]:
    """Three products of one variant, each with its dish."""
    query = """
        select p.id, min(v.iiko_dish_id::text) from catalog.product_variant v
        join catalog.product p on p.id = v.product_id
        where p.status = 'PUBLISHED' and p.is_sold_alone
        group by p.id having count(*) = 1 order by p.id limit 3
    """
    return rig.db.execute(query).fetchall()


def _have_till_refuse(caller: Caller, place: fresh.Row) -> None:
    rig, cart = caller.rig, next(fresh.carts(caller, place))
    query = "select iiko_dish_id::text from catalog.product_variant where id = %s"
    rig.iiko.refuse(KEY, rig.value(query, cart["lines"][0]["variant_id"]), place["organization_id"])
    fresh.place_order(caller, people.guest(rig, caller.row("customer")["phone"]), "cash", cart)
    query = "select count(*) from catalog.binding_incident where type = 'ORDER_REJECTED'"
    wait_for(lambda: rig.value(query), "a refused order", 60)


def _add_drafts(rig: Rig) -> None:
    owner = people.staff(rig, "franchise")
    entity = owner.call("create_legal_entity", fields={"name": SPARE, "inn": INN})
    rig.iiko.add_account("spare", 2)
    owner.call("set_secret", legal_entity_id=entity, service="IIKO", secret="spare")
    query = "select count(*) from restaurant.restaurant where status = 'DRAFT'"
    wait_for(lambda: rig.value(query), "the drafts")
