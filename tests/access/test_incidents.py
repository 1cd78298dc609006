"""What iiko does to a published catalog, and what staff do about it."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.access.people import error
from tests.servers import eventually


def kinds(incidents):
    return sorted((incident["type"], incident["subject"]) for incident in incidents)


def test_a_recreated_dish_is_one_incident_and_one_call_rebinds_it(new_pizzeria, admin):
    shop = new_pizzeria().publish()
    product = shop.product("Пепперони")
    fields = {"subtitle": "Острая", "description": "Наша гордость"}
    admin.call("save_product", product_id=product["id"], version=product["version"], fields=fields)
    curated = shop.served("Пепперони")
    assert curated["subtitle"] == "Острая"

    shop.in_iiko("delete", "Пепперони 30 см")
    shop.sync(1)
    assert shop.incidents() == []
    shop.sync(1)
    [missing] = shop.incidents()
    assert (missing["type"], missing["subject"]) == ("ITEM_MISSING", "Пепперони, 30 см")
    assert shop.served("Пепперони") == curated

    new_id = shop.in_iiko("recreate", "Пепперони 30 см")
    shop.in_iiko("reprice", "Пепперони 30 см", 640)
    shop.sync()
    [incident] = shop.incidents()
    assert (incident["id"], incident["type"]) == (missing["id"], "POSSIBLE_REPLACEMENT")
    [found] = incident["details"]["candidates"]
    assert (found["dish_id"], found["reason"], found["confidence"]) == (new_id, "SAME_SKU", 0.95)
    small, large = curated["variants"]
    repriced = [small, large | {"price": 64000, "from_price": 64000}]
    assert shop.served("Пепперони") == curated | {"variants": repriced}

    editor = admin.hire("CONTENT_MANAGER")
    target = {"variant_id": incident["variant_id"], "dish_id": new_id, "size_id": None}
    rebinding_id = editor.call("rebind_variant", **target)
    closed = admin.row("incidents", id=incident["id"])
    assert (closed["resolution"], closed["resolved_by"]) == ("REBOUND", editor.email)
    assert shop.served("Пепперони") == curated | {"variants": repriced}
    assert shop.incidents() == []

    editor.call("undo_rebind", rebinding_id=rebinding_id)
    assert shop.served("Пепперони") == curated
    assert kinds(shop.incidents()) == [("POSSIBLE_REPLACEMENT", "Пепперони, 30 см")]
    assert error(editor.post("undo_rebind", rebinding_id=rebinding_id))[:2] == (409, "CANNOT_UNDO")


def test_many_are_rebound_together_and_a_lagging_restaurant_keeps_selling(new_pizzeria, admin):
    shop = new_pizzeria(2).publish()
    lagging = shop.menu(1)
    for name, price in (("Маргарита", 500), ("Чизкейк", 280), ("Халапеньо", 65)):
        shop.in_iiko("recreate", name)
        shop.in_iiko("reprice", name, price)
    shop.sync(only=shop.chain.restaurant_id)
    incidents = shop.incidents()
    assert kinds(incidents) == [
        ("POSSIBLE_REPLACEMENT", subject)
        for subject in ("Маргарита, 25 см", "Маргарита, 30 см", "Халапеньо", "Чизкейк")
    ]

    admin.call("accept_replacements", incident_ids=[incident["id"] for incident in incidents])

    assert (shop.prices("Маргарита"), shop.prices("Чизкейк")) == ([500, 500], [280])
    assert [price for _, price in shop.option_prices("Халапеньо")] == [65]
    assert shop.menu(1)["products"] == lagging["products"]
    assert shop.menu(1)["option_sets"] == lagging["option_sets"]
    shop.sync()
    assert shop.prices("Чизкейк", 1) == [280]
    assert shop.incidents() == []


def test_each_fault_is_one_incident_until_its_cause_goes(new_pizzeria, admin):
    shop = new_pizzeria(2).publish()
    shop.in_iiko("delete", "Наггетсы")
    shop.in_iiko("delete", "Соус сырный")
    shop.in_iiko("rename", "Маргарита", shop.named("Маргарита новая"))
    shop.in_iiko("rename", "Суп дня", shop.named("Борщ"))
    for name, price in (("Чизкейк", None), ("Моцарелла", None), ("Тирамису", 0), ("Халапеньо", 91)):
        shop.in_iiko("reprice", name, price)
    shop.sync(3)

    incidents = shop.incidents()
    assert kinds(incidents) == [
        ("ITEM_MISSING", "Наггетсы"),
        ("ITEM_MISSING", "Соус сырный"),
        ("NAME_CHANGED", "Маргарита"),
        ("NAME_CHANGED", "Суп дня"),
        ("PRICE_GONE", "Моцарелла"),
        ("PRICE_GONE", "Чизкейк"),
        ("PRICE_JUMP", "Тирамису"),
        ("PRICE_JUMP", "Халапеньо"),
    ]
    assert all(i["restaurant_ids"] == sorted(shop.chain.restaurant_ids) for i in incidents)
    assert (shop.prices("Чизкейк"), shop.prices("Тирамису")) == ([270], [0])

    product = shop.product("Наггетсы")
    edit = {"product_id": product["id"], "version": product["version"]}
    admin.call("save_product", fields={"subtitle": "Хрустящие"}, **edit)
    ids = {incident["subject"]: incident["id"] for incident in incidents}
    admin.call("accept_new_name", incident_id=ids["Маргарита"])
    admin.call("accept_new_name", incident_id=ids["Суп дня"])
    admin.call("dismiss_incidents", incident_ids=[ids["Моцарелла"], ids["Халапеньо"]], note="Знаем")
    shop.in_iiko("restore", "Наггетсы")
    shop.in_iiko("restore", "Соус сырный")
    shop.in_iiko("reprice", "Чизкейк", 270)
    shop.in_iiko("reprice", "Тирамису", 310)
    shop.sync(1)

    assert shop.incidents() == []
    assert {i["subject"]: i["resolution"] for i in shop.rows("incidents", "subject")} == {
        **dict.fromkeys(["Наггетсы", "Соус сырный"], "ITEM_RETURNED"),
        **dict.fromkeys(["Маргарита", "Суп дня"], "NAME_ACCEPTED"),
        **dict.fromkeys(["Моцарелла", "Халапеньо"], "IGNORED"),
        **dict.fromkeys(["Чизкейк", "Тирамису"], "CAUSE_GONE"),
    }
    assert len(shop.rows("incidents", "subject", type="ITEM_RESTORED")) == 2
    assert shop.served("Маргарита новая")


def test_staff_see_and_hear_of_only_what_is_theirs(new_pizzeria, admin, rival):
    first = new_pizzeria().publish()
    second = new_pizzeria(brand=first.brand).publish()
    one, other = first.chain.owner, second.chain.owner
    editor, viewer = admin.hire("CONTENT_MANAGER"), admin.hire("VIEWER")

    def told():
        people = (editor, one, other, viewer, rival.owner)
        return [len(first.rows("notices", "subject", person)) for person in people]

    first.in_iiko("recreate", "Чизкейк")
    first.sync()
    assert told() == [1, 1, 0, 0, 0]
    assert first.incidents(other) == []

    lost_id = next(d.id for d in second.chain.iiko.dishes(second.chain.key) if "Чизкейк" in d.name)
    second.in_iiko("delete", "Чизкейк")
    second.sync()
    assert told() == [1, 1, 1, 0, 0]
    [whole], [part] = first.incidents(viewer), first.incidents(other)
    assert whole["restaurant_ids"] == [first.chain.restaurant_id, second.chain.restaurant_id]
    assert (part["id"], part["restaurant_ids"]) == (whole["id"], [second.chain.restaurant_id])
    assert (whole["type"], part["type"]) == ("POSSIBLE_REPLACEMENT", "ITEM_MISSING")
    assert (part["item_id"], part["details"]["candidates"]) == (lost_id, [])

    one.call("read_notices")
    assert one.row("notices", incident_id=whole["id"])["read_at"]
    assert other.row("notices", incident_id=whole["id"])["read_at"] is None

    other.call("disable_restaurant", restaurant_id=second.chain.restaurant_id)
    second.settle()
    assert first.incidents(other) == []
    assert [i["restaurant_ids"] for i in first.incidents()] == [[first.chain.restaurant_id]]


def test_a_rebind_waits_for_a_review_and_holds_nothing_that_it_needs(new_pizzeria, stack, sql):
    shop = new_pizzeria().publish()
    variant = shop.admin.row("variants", product_id=shop.product("Чизкейк")["id"])
    [fork] = shop.rows("triage", category="Приборы")
    target = {"variant_id": variant["id"], "dish_id": fork["item_id"]}

    with ThreadPoolExecutor() as pool, psycopg.connect(stack.dsn) as review:
        review.execute("select catalog.lock_incidents()")
        rebind = pool.submit(shop.admin.call, "rebind_variant", **target)
        eventually(
            lambda: sql("select 1 from pg_locks where locktype = 'advisory' and not granted")
        )
        needed = "select from catalog.product_variant where id = %s for key share nowait"
        review.execute(needed, [variant["id"]])

    assert rebind.result()
