"""New dishes, from iiko to the storefront."""

from tests.access.people import error


def test_new_dishes_wait_once_for_the_chain_and_one_call_accepts_them(new_pizzeria, admin):
    shop = new_pizzeria(2)
    waiting = shop.rows("triage", role="DISH", status="NEW")
    assert len(waiting) == 13
    [fork] = [item["id"] for item in waiting if item["name"] == "Вилка"]
    admin.call("set_triage_status", item_ids=[fork], status="IGNORED", note="Не блюдо")

    suggested = {row["name"]: row for row in shop.rows("suggestions")}
    sizes = {name: [dish["label"] for dish in row["dishes"]] for name, row in suggested.items()}
    assert {name: labels for name, labels in sizes.items() if len(labels) > 1} == {
        "Маргарита": ["25 см", "30 см"],
        "Пепперони": ["25 см", "30 см"],
        "Морс": ["0,5 л", "1 л"],
    }
    assert suggested["Пепперони"]["composition"] == "Моцарелла, пепперони, томатный соус"
    assert suggested["Пепперони"]["nutrition"].keys() == {"proteins", "fats", "carbs", "energy"}

    ids = [row["id"] for row in suggested.values()]
    viewer = admin.hire("VIEWER")
    assert error(viewer.post("accept_suggestions", suggestion_ids=ids))[0] == 403
    refused = admin.post("accept_suggestions", suggestion_ids=[*ids, fork])
    assert error(refused) == (409, "STALE_LIST", "suggestion_ids")
    assert shop.rows("products") == []

    shop.admin = admin.hire("CONTENT_MANAGER")
    shop.publish()
    assert shop.rows("triage", status="NEW") == []
    assert shop.prices("Пепперони") == [450, 590]
    assert len(shop.menu(1)["products"]) == 9
    assert shop.served("Вилка") is None


def test_another_franchisees_dishes_and_modifiers_become_aliases(new_pizzeria):
    first = new_pizzeria().publish()
    second = new_pizzeria(brand=first.brand)
    second.in_iiko("reprice", "Пепперони 30 см", 640)
    second.in_iiko("reprice", "Халапеньо", 70)
    second.sync(1)
    for view in ("suggestions", "modifier_suggestions"):
        assert {row["kind"] for row in second.rows(view)} == {"ALIAS"}

    second.publish()

    assert second.served("Пепперони")["id"] == first.served("Пепперони")["id"]
    assert (first.prices("Пепперони"), second.prices("Пепперони")) == ([450, 590], [450, 640])
    [(option_id, _)] = first.option_prices("Халапеньо")
    assert second.option_prices("Халапеньо") == {(option_id, 70)}
    assert first.incidents() == []


def test_bootstrap_leaves_what_was_recreated_and_status_counts_it(new_pizzeria, stack, admin):
    shop = new_pizzeria().publish()
    for name in ("Чизкейк", "Тирамису", "Халапеньо"):
        shop.in_iiko("recreate", name)
    shop.sync()

    said = stack.cli("bootstrap", shop.chain.restaurant["slug"]).stdout
    assert "0 products, 0 variants, 0 options" in said
    assert "re-created: 2 dishes, 1 modifiers" in said

    incidents = admin.rows("incidents", status="OPEN")
    dishes = admin.rows("triage", role="DISH", status="NEW")
    counts = f"Open incidents: {len(incidents)}. New dishes: {len(dishes)}."
    assert counts in stack.cli("status").stdout
