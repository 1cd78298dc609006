"""A pre-order with wishes, from a phone to the office, and cancelling it from either."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.shop import add_to_cart, button, owner, sign_in, simulator, tile
from tests.browser.visitor import MARKUP, TOUCH, tap

__all__ = ["owner", "simulator"]

BREAKFAST = "Оладьи"


def choose(page, time, labels=("Day", "Time")):
    """On the last day, which stays whole if midnight passes meanwhile."""
    days = page.get_by_label(labels[0], exact=True)
    days.select_option(days.locator("option").last.get_attribute("value"))
    page.get_by_label(labels[1], exact=True).select_option(label=time)


def test_breakfast_is_ordered_days_ahead_and_cancelled_by_its_guest(visit, demo, simulator):
    visitor = visit(demo, "ru-RU", timezone_id="Europe/Moscow", **TOUCH)
    page = visitor.page
    page.goto("/tsentr")
    tap(page, "Заказать ко времени")
    choose(page, "15:00", ("День", "Время"))
    expect(tile(page, BREAKFAST)).to_contain_text("08:00–12:00")
    choose(page, "09:00", ("День", "Время"))
    expect(tile(page, BREAKFAST)).not_to_contain_text("08:00–12:00")
    visitor.inspect("site-later-menu")
    page.get_by_role("link", name=BREAKFAST, exact=True).tap()
    button(page, "В корзину").tap()
    page.get_by_role("link", name="Корзина: 1").tap()
    button(page, "Пожелание").tap()
    page.keyboard.type("Без сахара")
    visitor.inspect("site-later-cart")
    button(page, "К оформлению").tap()
    sign_in(page)

    page.get_by_label("Имя").fill("Вера")
    page.get_by_label("Приборы").select_option("2")
    page.get_by_label("Сдача с").fill("50")
    with visitor.refused(422):
        tap(page, "Заказать")
        expect(page.get_by_label("Сдача с")).to_have_accessible_description(re.compile("меньше"))
    visitor.inspect("site-later-checkout")
    page.get_by_label("Сдача с").fill("1 000,00 ₽")
    tap(page, "Заказать")
    expect(page.get_by_role("heading", name="Принят кухней")).to_be_visible()
    for text in (", 09:00", "Без сахара", "1 000 ₽"):
        expect(page.get_by_role("main")).to_contain_text(text)
    visitor.inspect("site-later-order")
    taken = simulator("orders")[-1]["order"]
    assert (taken["completeBefore"][11:], taken["guestsInfo"]["count"]) == ("09:00:00.000", 2)

    tap(page, "Отменить заказ")
    visitor.inspect("site-cancel")
    tap(page, "Да, отменить")
    expect(page.get_by_role("heading", name="Вы отменили заказ")).to_be_visible()
    assert simulator("orders")[-1]["order"]["status"] == "Cancelled"


@pytest.mark.deep
def test_staff_find_a_preorder_and_cancel_it_with_a_reason(visit, demo, owner):
    guest = visit(demo, timezone_id="Europe/London")
    page = guest.page
    add_to_cart(page, "/tsentr/product/kola")
    page.goto("/tsentr/checkout")
    sign_in(page)
    page.get_by_label("Name", exact=True).fill("Vera")
    page.get_by_role("radio", name="For a set time").check()
    choose(page, "13:15")
    button(page, "Add a note").click()
    page.keyboard.type(MARKUP)
    page.get_by_label("Cutlery").select_option(label="None")
    guest.inspect("site-later-checkout-wide")
    button(page, "Place order").click()
    expect(page.get_by_role("main")).to_contain_text(", 13:15 local time")
    number = page.url.rsplit("/", 1)[1]

    staff = visit(demo, timezone_id="Europe/London").resume(owner.hire("ADMIN"))
    staff.page.goto("/admin/orders?due=LATER")
    expect(staff.page.get_by_role("row", name=f"No. {number} ")).to_contain_text("13:15 local time")
    staff.inspect("orders-later")
    staff.page.get_by_role("link", name=f"No. {number}").click()
    expect(staff.page.get_by_role("main")).to_contain_text(MARKUP)
    button(staff.page, "Cancel the order").click()
    expect(button(staff.page, "Keep the order")).to_be_visible()
    staff.page.get_by_label("Reason").fill("The oven is broken")
    button(staff.page, "Yes, cancel it").click()
    expect(staff.page.locator(".order-history")).to_contain_text("Cancelled")
    staff.inspect("order-cancelled")

    expect(page.get_by_role("alert")).to_contain_text("The oven is broken")
    guest.inspect("site-cancelled-by-staff")


@pytest.mark.deep
def test_a_paused_restaurant_says_when_it_resumes_and_offers_a_later_time(visit, demo, owner):
    restaurant = owner.row("restaurants", slug="tsentr")
    guest = visit(demo, timezone_id="Europe/London", **TOUCH)
    page = guest.page
    until = owner.call("pause_ordering", restaurant_id=restaurant["id"], minutes=60)
    try:
        add_to_cart(page, "/tsentr/product/kola")
        page.goto("/tsentr/cart")
        there = datetime.fromisoformat(until).astimezone(ZoneInfo("Europe/Moscow"))
        expect(page.get_by_text("Orders resume")).to_contain_text(f"{there:%H:%M} local time")
        expect(page.get_by_text("To order in advance")).to_be_visible()
        expect(button(page, "Go to checkout")).to_be_disabled()
        guest.inspect("site-cart-paused")

        page.get_by_role("radio", name="For a set time").tap()
        expect(button(page, "Go to checkout")).to_be_enabled()
        expect(page.get_by_text("To order in advance")).to_be_hidden()
    finally:
        owner.call("pause_ordering", restaurant_id=restaurant["id"], minutes=0)
