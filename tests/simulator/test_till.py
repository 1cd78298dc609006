"""What the till demands of an order, and each other reading that it can play."""

import pytest
from iikocloudapi import models

from tests.servers import eventually
from tests.simulator.waiter import NO_ID, PIZZA, THIN

HOT = ("Добавки", "Халапеньо", 1)
CHEESE = ("Добавки", "Моцарелла", 1)


def test_a_compound_dish_goes_only_as_compound_with_each_modifier_in_its_place(
    control, iiko, waiter
):
    right = waiter.compound(PIZZA, [HOT], [THIN])
    assert "has no modifier schema" in waiter.refusal(right)
    control.set_compound(iiko.key, PIZZA, splittable=["Добавки"])
    for wrong, expected in [
        (waiter.item(PIZZA, THIN), "has a modifier schema"),
        (waiter.compound(PIZZA, [HOT, THIN]), "Cannot find component modifiers"),
        (waiter.compound(PIZZA, [], [HOT, THIN]), "Cannot find common modifiers"),
        (waiter.compound(PIZZA, [HOT]), "invalid group amount"),
        (right | {"secondaryComponent": right["primaryComponent"]}, "cannot be split"),
    ]:
        assert expected in waiter.refusal(wrong)
    assert waiter.refusal(right) is None
    control.kitchen(iiko.key, refuses_compound=True)
    assert "not supported" in waiter.refusal(right)


def test_halves_are_splittable_dishes_of_one_schema_and_each_reading_of_their_price_can_be_had(
    control, iiko, waiter
):
    for dish in (PIZZA, "Пепперони 25 см", "Чизкейк"):
        control.set_compound(iiko.key, dish, splittable=["Добавки"] if dish != "Чизкейк" else [])
        control.set_splittable(iiko.key, dish)

    def halves(second, *modifiers):
        half = waiter.compound(second, modifiers)["primaryComponent"]
        return waiter.compound(PIZZA, [HOT], [THIN]) | {"secondaryComponent": half}

    assert "different modifier schemas" in waiter.refusal(halves("Чизкейк"))
    assert "Cannot find component modifiers" in waiter.refusal(halves(PIZZA, THIN))
    whole = 590 + 60 + 450 + 90
    for habit, expected in [("halved", whole / 2), ("added", whole), ("dearest", 590 + 30 + 45)]:
        control.kitchen(iiko.key, halves=habit)
        order = models.OrderInfo.model_validate(
            waiter.order(halves("Пепперони 25 см", CHEESE))
        ).order
        assert order.sum == expected
        assert order.items[0].secondary_component.product.name == "Пепперони 25 см"


def test_an_accepted_order_has_its_items_as_the_specification_gives_them(control, iiko, waiter):
    control.set_compound(iiko.key, PIZZA, splittable=["Добавки"])
    pizza = waiter.compound(PIZZA, [HOT], [THIN]) | {"amount": 2, "comment": "Без лука"}
    info = waiter.order(pizza, waiter.item("Картофель фри", (None, "Соус сырный", 1)))
    order = models.OrderInfo.model_validate(info).order
    pizza, fries = order.items
    assert (order.sum, pizza.comment) == (2 * (590 + 60) + 190 + 40, "Без лука")
    assert [
        [(modifier.product.name, modifier.result_sum) for modifier in modifiers]
        for modifiers in (
            pizza.primary_component.modifiers,
            pizza.common_modifiers,
            fries.modifiers,
        )
    ] == [[("Халапеньо", 120)], [("Тесто тонкое", 0)], [("Соус сырный", 40)]]


@pytest.mark.parametrize(
    ("given_to", "charged"), [("dearest", 60), ("cheapest", 90), ("none", 150)]
)
def test_free_units_go_by_the_till_s_habit(control, iiko, waiter, given_to, charged):
    control.set_group(iiko.key, PIZZA, "Добавки", {"Халапеньо": (), "Моцарелла": ()}, (0, 5, 1))
    control.kitchen(iiko.key, free_units=given_to)
    assert waiter.order(waiter.item(PIZZA, THIN, HOT, CHEESE))["order"]["sum"] == 590 + charged


def test_a_default_that_is_left_out_or_sent_as_zero_goes_by_the_till_s_habit(control, iiko, waiter):
    def sums():
        orders = (waiter.order(waiter.item(PIZZA, THIN, *sent))["order"] for sent in ([], [zero]))
        return [order and order["sum"] for order in orders]

    zero = ("Добавки", "Халапеньо", 0)
    control.set_group(iiko.key, PIZZA, "Добавки", {"Халапеньо": (0, 0, 0, 1)}, (0, 5))
    assert sums() == [590, 590]
    control.kitchen(iiko.key, restores_defaults=True)
    assert sums() == [650, 590]
    control.kitchen(iiko.key, zero_amounts="dropped")
    assert sums() == [650, 650]
    control.kitchen(iiko.key, zero_amounts="refused")
    assert sums() == [650, None]


@pytest.mark.parametrize(("percent", "total"), [(-10, 243), (5, 283.5)])
def test_an_automatic_discount_or_surcharge_changes_the_sum(control, iiko, waiter, percent, total):
    control.kitchen(iiko.key, automatic_percent=percent)
    order = waiter.order()["order"]
    assert order["sum"] == order["items"][0]["resultSum"] == total
    assert [discount["sum"] for discount in order["discounts"]] == [270 - total]


def test_a_careless_till_makes_a_second_order_of_a_repeated_id(control, iiko, waiter):
    control.kitchen(iiko.key, repeat_makes_order=True)
    waiter.order(id=waiter.order()["id"])
    assert [order.creation_status for order in control.orders(iiko.key)] == ["Success"] * 2


@pytest.mark.parametrize(
    ("error", "state", "status"), [(None, "Success", "Cancelled"), ("Нет", "Error", "WaitCooking")]
)
def test_a_cancel_may_take_a_while_and_may_fail(control, iiko, waiter, error, state, status):
    id = waiter.order()["id"]
    control.kitchen(iiko.key, cancel_after=600, cancel_error=error)
    command = waiter.ask("deliveries/cancel", orderId=id).json()
    assert waiter.ask("commands/status", **command).json() == {"state": "InProgress"}
    control.kitchen(iiko.key, cancel_after=0)
    eventually(lambda: waiter.ask("commands/status", **command).json()["state"] == state)
    assert waiter.info(id)["order"]["status"] == status


def test_one_till_may_refuse_an_item_that_the_menu_lists(control, iiko, waiter):
    menu = iiko.v3().content
    control.refuse(iiko.key, "Чизкейк", iiko.organizations[1])
    assert waiter.refusal() is None
    for how, expected in [
        ("inactive", "is inactive"),
        ("excluded", "is excluded from menu"),
        ("unknown", "ProductNotFound"),
    ]:
        control.refuse(iiko.key, "Чизкейк", how=how)
        assert expected in waiter.refusal()
    assert iiko.v3().content == menu
    control.refuse(iiko.key, "Чизкейк", how=None)
    assert waiter.refusal() is None


def test_a_sleeping_group_can_be_woken_unless_it_is_offline(control, iiko, waiter):
    groups = [iiko.terminal_group]

    def wake():
        reply = waiter.directory("terminal_groups/awake", terminalGroupIds=groups).json()
        return reply, bool(waiter.directory("terminal_groups").json()["terminalGroupsInSleep"])

    control.sleep(iiko.key, iiko.terminal_group)
    control.offline(iiko.key, iiko.terminal_group)
    assert wake() == ({"successfullyProcessed": None, "failedProcessed": groups}, True)
    control.offline(iiko.key, iiko.terminal_group, False)
    assert wake() == ({"successfullyProcessed": groups, "failedProcessed": None}, False)


def test_a_menu_a_price_category_and_a_marketing_source_must_be_known(iiko, waiter):
    deleted, site, _ = waiter.directory("marketing_sources").json()["marketingSources"]
    order = waiter.order(menuId=iiko.menu, marketingSourceId=site["id"])["order"]
    assert (order["menuId"], order["marketingSource"]["name"]) == (iiko.menu, "Сайт")
    assert "MarketingSourceNotFound" in waiter.refusal(marketingSourceId=deleted["id"])
    assert "no external menu" in waiter.refusal(menuId="1")
    assert "Price category" in waiter.refusal(priceCategoryId=NO_ID)


def test_a_zone_may_have_a_fee_or_be_set_up_wrongly(control, iiko, waiter):
    def verdict(city="Москва", **zone):
        control.delivery(iiko.key, iiko.organization, **zone)
        address = {"city": city, "streetName": "Лесная", "house": "5"}
        asked = {"isCourierDelivery": True, "deliveryAddress": address, "deliverySum": 700}
        reply = waiter.directory("delivery_restrictions/allowed", **asked).json()
        allowed = [
            (item["terminalGroupId"] == iiko.terminal_group, item["deliveryServiceProductId"])
            for item in reply["allowedItems"]
        ]
        return allowed, [item["rejectCode"] for item in reply["rejectedItems"]]

    fee = control.add_dish(iiko.key, "Доставка", 150, "Услуги", type="SERVICE")
    assert verdict("Химки") == ([], ["OutOfTerminalZone"])
    assert verdict("Химки", cities=["Москва", "Химки"], fee=fee) == ([(True, fee)], [])
    assert verdict(verdict="undefined", fee="") == ([], ["Undefined"])
    assert verdict(verdict="other group") == ([(False, None)], ["OutOfTerminalZone"])
