"""The sample chain has what real menus have, in both formats."""

from io import BytesIO

from iikocloudapi import models
from PIL import Image

from tests.simulator.harness import MENUS, v2_dishes, v3_dishes
from tests.simulator.waiter import Waiter
from vitrina.demo.simulators.iiko.menu import Period


def test_pizzas_are_compound_with_toppings_on_the_component(connect):
    iiko = connect(menu="sample")
    v3, pizza = iiko.v3().json(), v2_dishes(iiko.v2().json())["Пепперони 30 см"]
    models.MenuV3.model_validate(v3)
    [product] = [product for product in v3["products"] if product["id"] == pizza["itemId"]]
    assert product["orderItemType"] == pizza["orderItemType"] == "Compound"
    assert (
        [g["name"] for g in v3_dishes(v3)[pizza["name"]]["modifierGroups"] if g.get("splittable")]
        == [g["name"] for g in pizza["itemSizes"][0]["itemModifierGroups"] if g["canBeDivided"]]
        == ["Добавки 30 см", "Убрать из пиццы"]
    )


def test_pictures_are_served_from_its_own_origin_but_one_is_dead_and_one_small(control, connect):
    iiko = connect(menu="sample")
    v3, v2 = v3_dishes(iiko.v3().json()), v2_dishes(iiko.v2().json())

    def size(name):
        url = v3[name]["sizePrices"][0]["image"]["url"]
        assert url == v2[name]["itemSizes"][0]["buttonImageUrl"]
        assert url.startswith(f"{control.url}/")
        reply = iiko.http.get(url)
        return Image.open(BytesIO(reply.content)).size if reply.is_success else reply.status_code

    assert [size("Борщ"), size("Тархун 1 л"), size("Коул-слоу")] == [(640, 640), (40, 40), 404]


def test_no_other_menu_has_pictures_that_tests_would_wait_for(connect):
    for menu in ("small", "chain"):
        assert b"/pictures/" not in connect(menu=menu).v3().content


def test_it_has_a_fee_gifts_and_a_dish_that_the_till_refuses(control, connect):
    iiko = connect(menu="sample", restaurants=3)
    waiter, dishes = Waiter(control, iiko), v2_dishes(iiko.v2().json())
    zones = iiko.post("/api/1/delivery_restrictions", organizationIds=iiko.organizations).json()
    fee = dishes["Доставка"]["itemId"]
    assert [
        [restriction["deliveryServiceProductId"] for restriction in listed["restrictions"]]
        for listed in zones["deliveryRestrictions"]
    ] == [[None, fee, None], [None, fee, None], [fee, fee, None]]
    assert dishes["Доставка"]["type"] == "SERVICE"
    assert waiter.item("Морс в подарок")["price"] == waiter.item("Вилка")["price"] == 0
    assert "is inactive" in waiter.refusal(waiter.item("Батат фри"))


def test_it_has_a_paid_default_that_a_guest_may_remove(control, connect):
    iiko = connect(menu="sample")
    waiter = Waiter(control, iiko)
    soup = waiter.item("Грибной крем-суп")
    assert waiter.order(soup)["order"]["sum"] == 310
    control.kitchen(iiko.key, restores_defaults=True)
    assert waiter.order(soup)["order"]["sum"] == 310 + 30


def test_a_category_s_schedule_is_in_both_formats(control, iiko):
    control.schedule(iiko.key, "Десерты", [Period("08:00", "11:30", ("sunday",))])
    v3, v2 = iiko.v3().json(), iiko.v2().json()
    [schedule] = v3["schedules"]
    assert schedule["periods"] == [{"from": "08:00:00", "to": "11:30:00", "weekDays": ["sunday"]}]
    assert [g["name"] for g in v3["itemsGroups"] if g.get("scheduleId") == schedule["id"]] == [
        "Десерты"
    ]
    assert {c["name"]: c["schedules"] for c in v2["itemCategories"] if c["scheduleId"]} == {
        "Десерты": [{"begin": "08:00", "end": "11:30", "daysOfWeek": ["sunday"]}]
    }


def test_a_tariff_may_have_no_external_menus(control, iiko):
    control.tariff(iiko.key, "no menus")
    assert (iiko.post(MENUS).json()["externalMenus"], iiko.v3().status_code) == ([], 400)
    control.tariff(iiko.key, "no right")
    assert (iiko.post(MENUS).status_code, iiko.v3().status_code) == (401, 401)
