"""A guest pays on a phone, on the simulator's payment page."""

import re

import psycopg
import pytest
from playwright.sync_api import expect

from tests.browser.shop import add_to_cart, button, owner, sign_in, simulator
from tests.browser.visitor import TOUCH, tap

__all__ = ["owner", "simulator"]


def go_to_pay(visitor, way):
    page = visitor.page
    add_to_cart(page, "/tsentr/product/syrniki")
    page.goto("/tsentr/checkout")
    sign_in(page)
    page.get_by_label(re.compile("^(Name|Имя)$")).fill("Борис")
    page.get_by_role("radio", name=way).tap()
    visitor.inspect("site-checkout-online")
    button(page, re.compile("Go to payment|Перейти к оплате")).tap()


def money(page):
    return page.get_by_role("region", name=re.compile("^(Payment|Оплата)$"))


def order_id(page):
    return int(page.url.rsplit("/", 1)[1])


def at_the_till(simulator, page):
    number = str(order_id(page))
    return [o for o in simulator("orders") if o["request"]["order"]["externalNumber"] == number]


def test_a_declined_card_is_tried_again_and_refunded_when_the_till_cancels(visit, demo, simulator):
    visitor = visit(demo, "ru-RU", **TOUCH)
    page = visitor.page
    go_to_pay(visitor, "Карта, SberPay, T-Pay")
    tap(page, "Отклонить платёж")
    expect(page.get_by_role("alert")).to_contain_text("Деньги не списаны")
    visitor.inspect("site-payment-declined")
    assert at_the_till(simulator, page) == []

    button(page, re.compile(r"^Оплатить \d")).tap()
    tap(page, "Оплатить картой")
    expect(money(page)).to_contain_text("Оплачено онлайн")
    visitor.inspect("site-payment-paid")
    [cooked] = at_the_till(simulator, page)
    assert cooked["request"]["order"]["payments"][0]["isProcessedExternally"]

    simulator("advance", order=cooked["id"], to="Cancelled")
    expect(money(page)).to_contain_text("Мы вернули")
    expect(page.get_by_text("Деньги не списывались")).to_be_hidden()
    visitor.inspect("site-payment-refunded")


@pytest.mark.deep
def test_a_guest_walks_away_from_sbp_and_pays_on_receipt(visit, demo, simulator):
    visitor = visit(demo, **TOUCH)
    page = visitor.page
    go_to_pay(visitor, "SBP")
    expect(button(page, "Pay by SBP")).to_be_visible()
    link = page.url
    page.go_back()
    expect(page.get_by_text("No payment has reached us yet")).to_be_visible()
    expect(button(page, re.compile(r"^Pay \W*\d"))).to_be_enabled()
    visitor.inspect("site-payment-awaited")

    page.get_by_role("radio", name="Наличные").tap()
    tap(page, "Order, and pay on receipt")
    expect(page.locator("[data-reached=true]", has_text="Accepted")).to_be_visible()
    [cooked] = at_the_till(simulator, page)
    assert not cooked["request"]["order"]["payments"][0]["isProcessedExternally"]

    page.goto(link)
    tap(page, "Pay by SBP")
    expect(money(page)).to_contain_text("has been refunded")
    expect(money(page)).to_contain_text("paid on receipt")
    visitor.inspect("site-payment-late")


@pytest.mark.deep
@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
def test_staff_decide_on_the_money_of_an_unconfirmed_order(visit, demo, owner, simulator, locale):
    guest = visit(demo, **TOUCH)
    go_to_pay(guest, "Card or bank app")
    simulator("fail", path="/api/1/deliveries/create", status=500, times=None)
    simulator("fail", path="/api/1/deliveries/by_id", status=500, times=None)
    try:
        tap(guest.page, "Pay by card")
        expect(money(guest.page)).to_contain_text("is held")
        expect(guest.page.get_by_role("heading", name="Sending to the kitchen")).to_be_visible()
        # Skips the three minutes in which iiko says nothing of the order.
        with psycopg.connect(demo.dsn) as db:
            db.execute("select ordering.fail_order(%s, 'UNCONFIRMED')", [order_id(guest.page)])
        expect(guest.page.get_by_text("Not confirmed by the kitchen")).to_be_visible()
        guest.inspect("site-payment-unconfirmed")

        password = re.search(r"Administrator +\S+ +(\S+)", demo.output)[1]
        staff = visit(demo, locale).sign_in(owner, password)
        staff.page.goto(f"/admin/orders/{order_id(guest.page)}")
        give_back = re.compile("Give it back|Вернуть гостю")
        expect(button(staff.page, give_back)).to_be_visible()
        staff.inspect("order-money-undecided")
        button(staff.page, give_back).click()
        button(staff.page.get_by_role("dialog"), give_back).click()
        expect(money(guest.page)).to_contain_text("is released")
    finally:
        simulator("clear_faults")

    staff.page.goto("/admin/orders/restaurants")
    button(staff.page, re.compile("^(Set up|Настроить)$")).first.click()
    address = staff.page.get_by_role("textbox", name=re.compile("notifications|уведомлений"))
    expect(address).to_have_value(f"{demo.url}/api/webhooks/yookassa")
    address.scroll_into_view_if_needed()
    staff.inspect("ordering-online")
