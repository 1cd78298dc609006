"""A guest on a phone starts with an address, and never meets a surprise after it."""

import re

from playwright.sync_api import expect

from tests.browser.shop import add_to_cart, button, kitchen, sign_in, simulator
from tests.browser.visitor import TOUCH, tap

__all__ = ["kitchen", "simulator"]


def find(page, typed, suggested):
    page.get_by_label(re.compile("Delivery address|Адрес доставки")).fill(typed)
    tap(page, suggested)


def test_a_phone_goes_from_an_address_to_a_pre_order_with_a_fee(visit, demo, simulator, kitchen):
    visitor = visit(demo, "ru-RU", **TOUCH)
    page = visitor.page
    page.goto("/")
    find(page, "лесн", "г Москва, ул Лесная")
    page.keyboard.type("1")
    expect(button(page, "Лесная, д 12")).to_be_visible()
    visitor.inspect("site-address-suggestions")
    tap(page, "г Москва, ул Лесная, д 12")
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"«Центр».*150\s₽.*800\s₽.*мин"))
    visitor.inspect("site-address-covered")
    tap(page, "Доставить сюда")

    expect(page.get_by_role("banner")).to_contain_text("Лесная, 12")
    page.get_by_role("link", name="Пепперони", exact=True).first.tap()
    page.get_by_role("radio", name="30 см").first.tap()
    button(page, "В корзину").tap()
    page.get_by_role("link", name="Корзина: 1").tap()
    visitor.inspect("site-address-cart-small")
    tap(page, "Больше: Пепперони")
    expect(page.get_by_text("Итого")).to_contain_text("1 350 ₽")
    tap(page, "К оформлению")
    sign_in(page)

    page.get_by_label("Квартира").fill("7")
    page.get_by_role("radio", name="Ко времени").tap()
    page.get_by_label("День").select_option(label="Завтра")
    page.get_by_label("Время", exact=True).select_option(label="19:00")
    due = page.get_by_label("Время", exact=True).input_value()
    page.get_by_label("Имя").fill("Вера")
    page.get_by_role("radio", name="Банковские карты").tap()
    expect(button(page, "Заказать")).to_be_enabled()
    visitor.inspect("site-address-checkout")
    tap(page, "Заказать")
    expect(page.locator("[data-reached=true]", has_text="Принят кухней")).to_be_visible()
    visitor.inspect("site-address-order")

    [order] = kitchen()
    assert (order["creation_status"], order["sum"]) == ("Success", 1350)
    assert order["request"]["order"]["completeBefore"].startswith(f"{due[:10]} 19:00")
    assert order["order"]["items"][-1]["product"]["name"] == "Доставка"
    point = order["request"]["order"]["deliveryPoint"]
    assert point["coordinates"] == {"latitude": 55.78, "longitude": 37.5924}
    assert (point["address"]["house"], point["address"]["flat"]) == ("12", "7")

    # Another day, on a phone that remembers nothing.
    simulator("advance", order=order["id"], to="Closed")
    page.evaluate("sessionStorage.clear(), localStorage.removeItem('storefront.destination')")
    page.reload()
    tap(page, "EN: in English")
    tap(page, "Put it in the cart again")
    tap(page, "Go to checkout")
    expect(page.get_by_role("radio", name="Courier")).to_be_checked()
    expect(page.get_by_label("Flat")).to_have_value("7")
    expect(page.get_by_role("radio", name="Банковские карты")).to_be_checked()
    expect(page.get_by_text("Total")).to_contain_text("₽1,350")
    visitor.inspect("site-address-checkout-again")

    page.get_by_role("link", name="Account").tap()
    button(page, "Лесная, д 12, flat 7").tap()
    page.get_by_label("Label").fill("Home")
    visitor.inspect("site-address-editor")
    tap(page, "Keep this address")
    expect(button(page, "Delete: Home")).to_be_visible()
    page.go_back()
    tap(page, "Change the address")
    expect(page.get_by_text("To go on, give the address.")).to_be_visible()
    tap(page, "Home")
    expect(page.get_by_label("Flat")).to_have_value("7")


def test_the_cart_follows_a_position_and_shows_what_changes(visit, demo, simulator):
    north = {"latitude": 55.87, "longitude": 37.5606}
    visitor = visit(demo, **TOUCH, geolocation=north, permissions=["geolocation"])
    page = visitor.page
    add_to_cart(page, "/tsentr/product/pepperoni")
    add_to_cart(page, "/tsentr/product/chizkeyk")
    page.get_by_role("link", name="Центр").tap()

    find(page, "дальняя 1", "г Москва, ул Дальняя, д 1")
    expect(page.get_by_role("alert")).to_have_text("We do not deliver to this address.")
    nearest = page.get_by_role("list", name="Nearest pickups").get_by_role("link")
    expect(nearest).to_have_text([re.compile(rf"{n} \d+ km") for n in ("Парк", "Центр", "Север")])
    visitor.inspect("site-address-uncovered")

    tap(page, "Change the address")
    tap(page, "Use my position")
    expect(page.get_by_role("heading", name="Север delivers")).to_be_visible()
    expect(button(page, "Полевая, д 3")).to_be_visible()
    visitor.inspect("site-address-position")
    tap(page, "г Москва, ул Полевая, д 3")

    simulator("stop", item="Чизкейк", organization="Север")
    try:
        assert demo.cli("sync", "sever").returncode == 0
        with visitor.refused(422):
            tap(page, "Deliver here")
            expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(
                [
                    re.compile(r"Пепперони, \d+ см.*was ₽\d+ ₽\d+"),
                    "ЧизкейкSold out.",
                    re.compile(r"rest\s+₽\d+$"),
                ]
            )
            visitor.inspect("site-address-move")
            tap(page, "Move the cart")
            expect(page).to_have_url(re.compile("/sever/cart$"))
            tap(page, "Remove it")
            expect(page.get_by_role("link", name="Cart: 1")).to_be_visible()
    finally:
        simulator("unstop", item="Чизкейк", organization="Север")
    expect(page.get_by_role("banner")).to_contain_text("Полевая, 3")
    expect(page.get_by_text("Accept the new total")).to_have_count(0)
