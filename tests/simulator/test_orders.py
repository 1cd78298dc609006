from datetime import datetime
from decimal import Decimal

import httpx2
import pytest

from tests.servers import eventually
from tests.simulator.waiter import CREATE, NO_ID, PIZZA, THIN
from vitrina.demo.simulators.iiko.account import ControlError

STREET = {"type": "legacy", "street": {"name": "Лесная", "city": "Москва"}, "house": "5"}
LINE = {"type": "city", "line1": "Москва, Лесная, 5"}


def test_a_200_is_not_acceptance(control, iiko, waiter):
    control.offline(iiko.key, iiko.terminal_group)
    reply = waiter.send(settings={"transportToFrontTimeout": 600}).json()
    id, command = reply["orderInfo"]["id"], {"correlationId": reply["correlationId"]}
    assert (waiter.info(id)["creationStatus"], waiter.info(id)["order"]) == ("InProgress", None)
    assert waiter.ask("commands/status", **command).json() == {"state": "InProgress"}
    alive = waiter.directory("terminal_groups/is_alive", terminalGroupIds=[iiko.terminal_group])
    assert [group["isAlive"] for group in alive.json()["isAliveStatus"]] == [False]

    control.offline(iiko.key, iiko.terminal_group, False)
    assert waiter.outcome(id)["order"]["status"] == "WaitCooking"
    assert waiter.ask("commands/status", **command).json() == {"state": "Success"}
    control.kitchen(iiko.key, commands_last=0)
    assert waiter.ask("commands/status", **command).status_code == 410


def test_an_order_that_no_till_takes_in_time_is_void(control, iiko, waiter):
    control.offline(iiko.key, iiko.terminal_group)
    reply = waiter.send(settings={"transportToFrontTimeout": 1}).json()
    assert "Creation timeout" in waiter.outcome(reply["orderInfo"]["id"])["errorInfo"]["message"]
    status = waiter.ask("commands/status", correlationId=reply["correlationId"]).json()
    assert status["state"] == "Error"


def test_the_till_refuses_what_the_menu_does_not_allow(control, iiko, waiter):
    item = waiter.item
    control.delete(iiko.key, "Тирамису")
    control.reprice(iiko.key, "Наггетсы", None)
    for wrong, expected in [
        (item(PIZZA), "invalid group amount: min = 1, max = 1, actual = 0"),
        (item(PIZZA, THIN, ("Тесто", "Тесто классическое", 1)), "max = 1, actual = 2"),
        (item(PIZZA, THIN, ("Добавки", "Халапеньо", 3)), "invalid amount: min = 0, max = 2"),
        (item(PIZZA, THIN, (None, "Халапеньо", 1)), "Cannot find fixed simple modifiers"),
        (item(PIZZA, THIN, ("Добавки", "Соус сырный", 1)), "Cannot find fixed group modifiers"),
        (item(PIZZA, THIN, ("Горячее", "Суп дня", 1)), "ProductGroupNotFound"),
        (item(PIZZA, THIN, THIN), "ModifierDuplicated"),
        (item("Маргарита"), "product size must be specified"),
        (item("Чизкейк", productSizeId=NO_ID), "ProductSizeNotFound"),
        (item("Чизкейк", productId=NO_ID), f"ProductNotFound: Product with id {NO_ID}"),
        (item("Тирамису"), "is inactive"),
        (item("Наггетсы"), "is excluded from menu"),
    ]:
        assert expected in waiter.refusal(item("Вилка"), wrong)


def test_the_sum_is_the_till_s_own(control, iiko, waiter):
    toppings = {"Халапеньо": (), "Моцарелла": ()}
    control.set_group(iiko.key, PIZZA, "Добавки", toppings, limits=(0, 5, 2))
    chosen = [THIN, ("Добавки", "Моцарелла", 2), ("Добавки", "Халапеньо", 1)]
    info = waiter.order(waiter.item(PIZZA, *chosen, amount=3, price=500.1))
    [order] = control.orders(iiko.key)
    assert info["order"]["sum"] == 1680.3
    assert (order.sum, order.menu_sum) == (Decimal("1680.3"), 3 * (590 + 60))


def test_the_stop_list_is_checked_on_request_for_the_whole_order(control, iiko, waiter):
    control.stop(iiko.key, iiko.organization, "Чизкейк", balance=2)
    cake, check = waiter.item("Чизкейк"), {"checkStopList": True}
    assert waiter.refusal(cake, cake, settings=check) is None
    assert "out of stock" in waiter.refusal(cake, cake, cake, settings=check)
    assert waiter.refusal(cake, cake, cake) is None


def test_a_repeated_id_makes_no_second_order(control, iiko, waiter):
    id = waiter.order()["id"]
    repeat = waiter.send(id=id)
    assert (repeat.status_code, repeat.json()["error"]) == (400, "DuplicatedOrderId")
    control.kitchen(iiko.key, repeat_status=200)
    assert waiter.send(id=id).json()["orderInfo"]["errorInfo"]["code"] == "DuplicatedOrderId"
    assert [(o.arrivals, o.creation_status) for o in control.orders(iiko.key)] == [(3, "Success")]


def test_a_body_outside_the_schema_is_not_recorded(control, iiko, waiter):
    for response in [
        waiter.send(waiter.item("Чизкейк", price="270")),
        waiter.send(waiter.item("Чизкейк", amount=1000)),
        waiter.send(orderTypeId=NO_ID),
        waiter.send(completeBefore="2030-01-01T10:00:00Z"),
        waiter.send(customer={"type": "regular", "name": "я" * 61}),
        waiter.send(deliveryPoint={"address": STREET | {"flat": "1" * 11}}),
    ]:
        assert response.status_code == 400
    assert control.orders(iiko.key) == []


def test_order_and_payment_types_are_those_of_the_directories(waiter):
    [types] = waiter.directory("deliveries/order_types").json()["orderTypes"]
    assert {
        t["name"]: (waiter.refusal(orderServiceType=None, orderTypeId=t["id"]) or "").split(":")[0]
        for t in types["items"]
    } == {
        "Старый самовывоз": "OrderTypeNotFound",
        "Обычный заказ": "IncorrectOrderType",
        "Доставка курьером": "AddressNotFound",
        "Самовывоз": "",
    }
    assert [
        t["name"]
        for t in waiter.directory("payment_types").json()["paymentTypes"]
        if t["paymentTypeKind"] != "IikoCard"
        and not waiter.refusal(
            payments=[
                {"paymentTypeKind": t["paymentTypeKind"], "paymentTypeId": t["id"], "sum": 270}
            ]
        )
    ] == ["Яндекс Еда", "Наличные", "Банковские карты", "Онлайн-оплата"]
    assert waiter.refusal(phone="89123456789").startswith("InvalidPhone")


def test_an_address_must_be_in_the_organization_s_format(control, iiko, waiter):
    def refusal(address):
        return waiter.refusal(
            orderServiceType="DeliveryByCourier", deliveryPoint={"address": address}
        )

    city = waiter.directory("cities").json()["cities"][0]["items"][1]
    street = waiter.ask("streets/by_city", cityId=city["id"]).json()["streets"][0]
    assert refusal(STREET) is refusal(STREET | {"street": {"id": street["id"]}}) is None
    assert refusal(STREET | {"street": {"id": NO_ID}}).startswith("AddressNotFound")
    assert refusal(LINE).startswith("Line1Disabled")

    control.delivery(iiko.key, iiko.organization, address_format="City")
    listed = waiter.directory("organizations", returnAdditionalInfo=True).json()["organizations"]
    assert listed[0]["addressFormatType"] == "City"
    assert refusal(LINE) is None
    assert refusal(STREET).startswith("AddressNotFound")


def test_restrictions_go_by_zone_hours_and_sum(control, iiko, waiter):
    def verdict(street="Лесная", total=700, at="12:00"):
        reply = waiter.directory(
            "delivery_restrictions/allowed",
            isCourierDelivery=True,
            deliveryAddress={"city": "Москва", "streetName": street, "house": "5"},
            deliverySum=total,
            deliveryDate=f"{datetime.now():%Y-%m-%d} {at}:00.000",
        ).json()
        return reply["isAllowed"] or reply["rejectedItems"][0]["rejectCode"]

    control.delivery(iiko.key, iiko.organization, min_sum=700, minutes=(600, 1320))
    [listed] = waiter.directory("delivery_restrictions").json()["deliveryRestrictions"]
    assert (listed["defaultMinSum"], listed["defaultFrom"], listed["defaultTo"]) == (700, 600, 1320)
    assert [verdict(), verdict("Дальняя"), verdict(total=699.99), verdict(at="22:00")] == [
        True, "OutOfTerminalZone", "SumIsLessThenMinimum", "DeliveryTimeIsUnacceptable",
    ]  # fmt: skip


def test_a_fault_may_strike_before_or_after_an_order_is_recorded(control, iiko, waiter):
    control.fail(iiko.key, CREATE, status=408)
    control.fail(iiko.key, CREATE, status=408, carried_out=True)
    control.fail(iiko.key, CREATE, lag=600)
    assert (waiter.send().status_code, len(control.orders(iiko.key))) == (408, 0)
    assert (waiter.send().status_code, len(control.orders(iiko.key))) == (408, 1)
    with pytest.raises(httpx2.ReadTimeout):
        iiko.http.post(CREATE, json=waiter.body(), timeout=httpx2.Timeout(30, read=0.3))
    assert len(control.orders(iiko.key)) == 1
    control.clear_faults(iiko.key)
    eventually(lambda: len(control.orders(iiko.key)) == 2)

    control.fail(iiko.key, CREATE, None, status=500, chance=0.5)
    assert {waiter.send().status_code for _ in range(12)} == {200, 500}


def test_an_order_moves_by_hand_or_by_itself_and_can_be_cancelled(control, iiko, waiter):
    first, second = waiter.order()["id"], waiter.order()["id"]
    assert control.advance(iiko.key, first) == "CookingStarted"
    for expected in ("Success", "Error"):
        command = waiter.ask("deliveries/cancel", orderId=second).json()
        assert waiter.ask("commands/status", **command).json()["state"] == expected
    with pytest.raises(ControlError, match="Cancelled"):
        control.advance(iiko.key, second)

    control.kitchen(iiko.key, advance_every=0.01)
    eventually(lambda: [o.status for o in control.orders(iiko.key)] == ["Closed", "Cancelled"])
    other = {"organizationId": iiko.organizations[1], "orderIds": [first]}
    assert iiko.post("/api/1/deliveries/by_id", **other).json()["orders"] == []


def test_webhooks_follow_the_filter_and_can_come_late(control, iiko, waiter, receiver):
    url, received = receiver
    wanted = {"deliveryOrderFilter": {"orderStatuses": ["WaitCooking", "Closed"], "errors": True}}
    waiter.ask("webhooks/update_settings", webHooksUri=url, webHooksFilter=wanted)
    waiter.order(waiter.item(PIZZA))
    eventually(lambda: received)
    control.kitchen(iiko.key, webhooks=False)
    id = waiter.order()["id"]
    control.advance(iiko.key, id)
    control.advance(iiko.key, id, "Closed")

    assert [control.resend(iiko.key, id, n) for n in (2, 1, 0)] == ["200", "not subscribed", "200"]
    error, closed, late = (events[0] for _, events in received)
    assert (error["eventType"], late["eventType"]) == ("DeliveryOrderError", "DeliveryOrderUpdate")
    assert [e["eventInfo"]["order"]["status"] for e in (closed, late)] == ["Closed", "WaitCooking"]
    assert late["eventInfo"]["timestamp"] < closed["eventInfo"]["timestamp"]


@pytest.mark.parametrize(
    ("name", "is_fiscalized", "prints"),
    [
        ("Оплата на сайте", False, True),
        ("Оплата на сайте", True, False),
        ("Сайт, без чека", False, False),
    ],
)
def test_the_till_prints_for_a_fiscal_type_unless_told_not_to(waiter, name, is_fiscalized, prints):
    types = {t["name"]: t["id"] for t in waiter.directory("payment_types").json()["paymentTypes"]}
    payment = {
        "paymentTypeKind": "Card",
        "paymentTypeId": types[name],
        "sum": 100,
        "isProcessedExternally": True,
        "isFiscalizedExternally": is_fiscalized,
    }
    assert waiter.order(payments=[payment])["order"]["processedPaymentsSum"] == 100
    assert [order.prints_cheque for order in waiter.control.orders(waiter.iiko.key)] == [prints]
