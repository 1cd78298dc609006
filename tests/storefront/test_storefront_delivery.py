"""A fee and a refusal that only iiko can name, as a guest meets them on a phone."""

from playwright.sync_api import expect

from tests.browser.shop import add_to_cart, button, kitchen, sign_in, simulator
from tests.browser.visitor import PHONE

__all__ = ["kitchen", "simulator"]


def test_an_address_typed_by_hand_is_judged_by_iiko_before_anything_is_ordered(
    visit, demo, kitchen
):
    visitor = visit(demo, "ru-RU", PHONE)
    page = visitor.page
    add_to_cart(page, "/tsentr/product/tiramisu")
    page.goto("/tsentr/checkout")
    sign_in(page)
    page.get_by_label("Имя").fill("Борис")
    page.get_by_role("radio", name="Доставка").check()
    button(page, "Ввести вручную").click()
    page.get_by_label("Улица").fill("Дальняя")
    page.get_by_label("Дом", exact=True).fill("5")
    expect(page.get_by_role("alert").filter(has_text="привозим заказы от 500 ₽")).to_be_visible()
    expect(button(page, "Заказать")).to_be_disabled()
    visitor.inspect("site-below-minimum")
    for _ in range(3):
        button(page, "Больше: Тирамису").click()
    expect(page.locator(".sums")).to_contain_text("зависит от адреса")

    with visitor.refused(422, 409):
        button(page, "Заказать").click()
        expect(page.get_by_role("alert").filter(has_text="не доставляет")).to_be_visible()
        visitor.inspect("site-outside-zone")
        page.get_by_label("Улица").fill("Лесная")
        button(page, "Заказать").click()
        expect(page.get_by_role("alert").filter(has_text="заказ ещё не оформлен")).to_be_visible()
    expect(page.locator(".sums")).to_contain_text("150 ₽")
    expect(page.get_by_text("и доставка бесплатная")).to_be_visible()
    assert kitchen() == []
    visitor.inspect("site-fee")

    button(page, "Заказать").click()
    expect(page.locator("[data-reached=true]", has_text="Принят кухней")).to_be_visible()
    button(page, "EN: in English").click()
    expect(page.locator(".sums")).to_contain_text("Delivery")
    visitor.inspect("site-order-with-fee")
    [order] = kitchen()
    assert order["order"]["items"][-1]["product"]["name"] == "Доставка"
    assert order["sum"] == order["request"]["order"]["payments"][0]["sum"]
