from decimal import Decimal
from uuid import uuid4

import pytest

from tests.simulator.harness import MENUS, simulator, v2_dishes, v3_dishes
from vitrina.demo.simulators.iiko.account import ControlError


def prices(iiko, name):
    dish = v2_dishes(iiko.v2(organizationIds=iiko.organizations).json())[name]
    return [entry["price"] for entry in dish["itemSizes"][0]["prices"]]


def test_a_price_changes_in_one_restaurant_or_in_all(control, iiko):
    assert prices(iiko, "Чизкейк") == [270, 240]
    control.reprice(iiko.key, "Чизкейк", Decimal("199.90"), iiko.organization)
    assert prices(iiko, "Чизкейк") == [199.9, 240]
    [truth] = (dish for dish in control.dishes(iiko.key) if dish.name == "Чизкейк")
    assert list(truth.prices.values()) == [Decimal("199.90"), 240]
    control.reprice(iiko.key, truth.id, None)
    assert prices(iiko, "Чизкейк") == [None, None]
    assert "price" not in v3_dishes(iiko.v3().json())["Чизкейк"]["sizePrices"][0]


def test_markups_take_the_place_of_price_levels(control):
    key = uuid4().hex
    control.add_account(key, 2, markups=[0, 3])
    by_name = {item.name: item for item in [*control.dishes(key), *control.modifiers(key)]}
    assert list(by_name["Чизкейк"].prices.values()) == [270, 273]
    assert list(by_name["Халапеньо"].prices.values()) == [60, 60]


def test_a_modifier_can_be_priced_for_one_size(control, iiko):
    control.reprice(iiko.key, "Халапеньо", 75, size_id="30 см")
    sizes = v2_dishes(iiko.v2().json())["Маргарита"]["itemSizes"]
    assert [s["itemModifierGroups"][0]["items"][0]["prices"][0]["price"] for s in sizes] == [60, 75]
    [modifier] = (m for m in iiko.v3().json()["modifiers"] if m["name"] == "Халапеньо")
    assert modifier["sizePrices"] == [{"price": 60}, {"sizeId": sizes[1]["sizeId"], "price": 75}]


def test_accounts_share_ids_by_seed_but_never_edits(control, connect):
    first, second, third = connect(seed=7), connect(seed=7), connect()
    assert first.v3().content == second.v3().content != third.v3().content
    control.rename(first.key, "Вилка", "Ложка")
    assert "Ложка" in v3_dishes(first.v3().json())
    assert "Вилка" in v3_dishes(second.v3().json())


def test_a_recreated_dish_differs_only_in_id(control, iiko):
    before = v2_dishes(iiko.v2().json())["Тирамису"]
    control.delete(iiko.key, "Тирамису")
    assert "Тирамису" not in v2_dishes(iiko.v2().json())
    id = control.recreate(iiko.key, before["itemId"])
    assert v2_dishes(iiko.v2().json())["Тирамису"] == before | {"itemId": id} != before


@pytest.mark.parametrize("item", ["Чизкейк", "Халапеньо"])
@pytest.mark.parametrize(
    ("field", "value", "text"),
    [("id", [17], "[17]"), ("name", "a\0b", r'"a\u0000b"'), ("price", 10**30, "1" + "0" * 30)],
)
def test_a_corrupt_value_is_served_until_restored(control, iiko, item, field, value, text):
    before = iiko.v3().content
    control.corrupt(iiko.key, item, field, value)
    assert text in iiko.v3().text
    assert text in iiko.v2().text
    control.restore(iiko.key, item)
    assert iiko.v3().content == before


@pytest.mark.parametrize(("item", "count"), [("Халапеньо", 3), ("Пепперони 25 см", 1)])
def test_a_reference_can_dangle(control, iiko, item, count):
    control.corrupt(iiko.key, item, "reference")
    menu = iiko.v3().json()
    known = {modifier["id"] for modifier in menu["modifiers"]}
    groups = [g for dish in v3_dishes(menu).values() for g in dish.get("modifierGroups", [])]
    assert sum(link["id"] not in known for g in groups for link in g["items"]) == count


def test_directories_gain_and_lose_entries(control, iiko):
    def groups(listing):
        reply = iiko.post("/api/1/terminal_groups", organizationIds=[iiko.organization]).json()
        return [group["id"] for entry in reply[listing] for group in entry["items"]]

    bar = control.add_terminal_group(iiko.key, iiko.organization)
    control.sleep(iiko.key, bar)
    assert groups("terminalGroups") == [iiko.terminal_group]
    assert groups("terminalGroupsInSleep") == [bar]

    breakfast = control.add_menu(iiko.key)
    control.remove(iiko.key, iiko.menu)
    assert [menu["id"] for menu in iiko.post(MENUS).json()["externalMenus"]] == [breakfast]
    assert "Омлет" in v3_dishes(iiko.v3(externalMenuId=breakfast).json())
    control.put_back(iiko.key, iiko.menu)
    assert iiko.v3().status_code == 200

    control.remove(iiko.key, iiko.organization)
    assert len(iiko.post("/api/1/organizations").json()["organizations"]) == 1
    assert iiko.v3().json()["error"] == "ORGANIZATION_DENIED"


def test_a_mistaken_control_call_says_what_is_wrong(control, iiko):
    with pytest.raises(ControlError, match="No dish or modifier"):
        control.delete(iiko.key, "Шаурма")
    with pytest.raises(ControlError, match="price: Input should be a valid number"):
        control.reprice(iiko.key, "Вилка", "дорого")
    with pytest.raises(ControlError, match="is not one of"):
        control.fail(iiko.key, "/api/menu")


def test_edits_outlast_a_restart_and_the_key_stays_out_of_the_file(tmp_path):
    key, state = uuid4().hex, tmp_path / "state"
    with simulator("--state", state, VITRINA_IIKO_KEY=key) as control:
        control.reprice(key, control.recreate(key, "Пепперони 30 см"), 777, "Север")
        before = control.dishes(key)
    with simulator("--state", state, VITRINA_IIKO_KEY=key) as control:
        assert control.dishes(key) == before
    assert key not in state.read_text()
