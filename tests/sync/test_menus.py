"""Menus from iiko to the storefront, and replies that must change nothing."""

import json

import pytest

from tests.servers import ROOT
from tests.sync.chain import CAKE, V2, V3

FOUR_DISHES = [CAKE, "Тирамису", "Наггетсы", "Вилка"]
OTHER_ORGANIZATION = (ROOT / "fixtures/iiko/menu-v2.json").read_bytes()


def test_both_menu_methods_serve_the_same_menu(new_chain):
    v3, v2 = (new_chain().connect(method).activate() for method in ("v3", "v2"))
    first, second = ({**c.menu(), "restaurant": None, "revision": None} for c in (v3, v2))
    assert len(first["products"]) == 9
    assert first == second
    assert (v3.iiko.calls(V2), v2.iiko.calls(V3)) == ([], [])


@pytest.mark.parametrize("method", ["v3", "v2"])
def test_a_modifier_keeps_its_tax_category(new_chain, method):
    chain = new_chain()
    chain.iiko.set_vat("Халапеньо", 22)
    chain.connect(method).activate()
    taxed = """select name || ' ' || (tax #>> '{any,percent}') from iiko_import.modifier
               where restaurant_id = (restaurant.find_active(%s)).id and tax is not null"""
    assert chain.db.column(taxed, chain.slug) == ["Халапеньо 22"]


def test_v2_asks_for_ten_restaurants_a_call_and_prices_each(new_chain):
    chain = new_chain(12).connect("v2").activate()
    bodies = [call.body for call in chain.iiko.calls(V2)]
    assert [len(body["organizationIds"]) for body in bodies] == [10, 2]
    assert set(bodies[0]) == {"externalMenuId", "organizationIds", "version"}
    [cake] = [dish for dish in chain.iiko.dishes() if dish.name == CAKE]
    assert [chain.variant(slug=slug)["price"] for slug in chain.slugs] == [
        cake.prices[organization] * 100 for organization in chain.organizations
    ]
    assert chain.run("MENU")["status"] == "SKIPPED"


@pytest.mark.parametrize(("method", "path"), [("v3", V3), ("v2", V2)])
def test_a_spoilt_reply_fails_with_its_cause_and_changes_nothing(new_chain, method, path):
    chain = new_chain().connect(method).activate()
    before = chain.imported(), chain.menu()
    chain.iiko.reprice(CAKE, 999)
    for fault, cause in [
        ({"cut_off": True}, "cut off"),
        ({"truncate": True}, "cut off"),
        ({"body": ""}, "empty"),
        ({"html": True}, "not JSON"),
        ({"body": b'{"name": "\xff"}'}, "not valid UTF-8"),
        ({"body": "[]"}, "not a menu"),
        ({"body": json.dumps({"errorDescription": "a\0b"})}, "an error from iiko"),
        ({"body": OTHER_ORGANIZATION}, "another organization"),
        ({"size": 3 << 20}, "larger than 2 MB"),
        ({"depth": 10_000}, "more than 32 levels"),
    ]:
        chain.iiko.fail(path, **fault)
        run = chain.run("MENU")
        assert run["status"] == "FAILED"
        assert cause in run["error"]
        assert (chain.imported(), chain.menu()) == before

    assert chain.run("MENU")["status"] == "SUCCESS"
    chain.shows(price=99900)
    assert chain.problems() == []


def test_a_shrunken_menu_is_held_until_a_person_accepts_it(chain):
    assert "No menu is held" in chain.cli("accept", chain.slug, status=1)
    before = chain.imported()
    for dish in FOUR_DISHES:
        chain.iiko.delete(dish)
    chain.iiko.reprice("Морс 0,5 л", 150)
    assert f"vitrina accept {chain.slug}" in chain.cli("sync", chain.slug, status=1)
    assert chain.run("MENU")["error_code"] == "SUSPICIOUS_SHRINK"
    assert chain.problems() == ["SUSPICIOUS_SHRINK"]

    shown = chain.cli("accept", chain.slug, input="n\n", status=1)
    assert all(dish in shown for dish in FOUR_DISHES)
    assert chain.imported() == before

    assert "4 missing" in chain.cli("accept", chain.slug, "--yes")
    assert chain.variant("Морс")["price"] == 15000
    assert chain.problems() == []
    assert chain.run("MENU")["status"] == "SKIPPED"


def test_a_hold_ends_by_itself_when_the_dishes_return(chain):
    for dish in FOUR_DISHES:
        chain.iiko.delete(dish)
    assert chain.run("MENU")["error_code"] == "SUSPICIOUS_SHRINK"
    for dish in FOUR_DISHES:
        chain.iiko.restore(dish)
    assert chain.run("MENU")["error"] is None
    assert chain.problems() == []


def test_a_menu_switched_during_a_download_discards_it(chain):
    breakfast = chain.iiko.add_menu()
    chain.run("ORGANIZATIONS")
    products = chain.db.rows("table catalog.product order by id")
    chain.hold("MENU", V3)
    chain.cli("activate", chain.slug, "--menu", breakfast)
    chain.iiko.clear_faults()
    chain.idle()

    assert [run["error_code"] for run in chain.runs("MENU")] == [None, "MENU_CHANGED", None]
    names = {dish["source_name"] for dish in chain.imported()}
    assert names == {"Омлет", "Овсяная каша", "Блины", "Эспрессо"}
    assert chain.db.rows("table catalog.product order by id") == products
