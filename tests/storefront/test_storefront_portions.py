"""Dishes by weight and in halves, from a guest's phone to the till and the office."""

import pytest
from playwright.sync_api import expect

from tests.browser.shop import button, kitchen, owner, sign_in, simulator, tile
from tests.browser.visitor import TOUCH, press

__all__ = ["kitchen", "owner", "simulator"]


@pytest.mark.deep
def test_staff_set_a_minimum_and_a_guest_orders_by_it(visit, demo, owner, kitchen):
    staff = visit(demo).resume(owner.hire("ADMIN"))
    office = staff.page
    office.goto(f"/admin/products/{owner.row('products', name='Шашлык')['id']}")
    expect(office.get_by_text("By weight: from 0.3 kg, in steps of 0.1 kg")).to_be_visible()
    button(office, "Actions for").click()
    office.get_by_role("menuitem", name="Edit").click()
    dialog = office.get_by_role("dialog")
    dialog.get_by_label("Minimum in an order").fill("250")
    with staff.refused(422):
        press(dialog, "Save")
        expect(dialog).to_contain_text("300 g is 0.3")
    staff.inspect("variant-by-weight")
    dialog.get_by_label("Minimum in an order").fill("0,25")
    press(dialog, "Save")
    expect(office.get_by_text("By weight: from 0.25 kg, in steps of 0.05 kg")).to_be_visible()

    guest = visit(demo, "ru-RU", **TOUCH)
    page = guest.page
    page.goto("/tsentr")
    expect(tile(page, "Шашлык")).to_contain_text("160 ₽ за 100 г")
    tile(page, "Шашлык").get_by_role("link").tap()
    expect(page.locator(".buy")).to_contain_text("250 г")
    button(page, "Больше: Шашлык").tap()
    button(page, "Больше: Маринованный лук").tap()
    button(page, "Больше: Лаваш").tap()
    expect(button(page, "В корзину")).to_contain_text("570 ₽")
    guest.inspect("site-weighed-product")
    button(page, "В корзину").tap()
    page.get_by_role("link", name="Корзина: 1").tap()
    button(page, "Больше: Шашлык").tap()
    expect(page.locator(".lines")).to_contain_text("655 ₽")
    guest.inspect("site-weighed-cart")
    button(page, "К оформлению").tap()
    sign_in(page)
    page.get_by_label("Имя").fill("Борис")
    button(page, "Заказать").tap()
    expect(page.locator("[data-reached=true]", has_text="Принят")).to_be_visible()
    expect(page.get_by_role("heading", name="Шашлык 350 г")).to_be_visible()

    [taken] = kitchen()
    assert (taken["sum"], taken["order"]["items"][0]["amount"]) == (655, 0.35)
    office.goto(f"/admin/orders/{taken['request']['order']['externalNumber']}")
    expect(office.locator(".order-lines")).to_contain_text("0.35 kg")
    staff.inspect("order-by-weight")


def test_a_guest_joins_two_halves_with_a_topping_on_each(visit, demo, kitchen):
    guest = visit(demo, **TOUCH)
    page = guest.page
    page.goto("/tsentr/product/pepperoni")
    page.get_by_role("radio", name="30 см").first.tap()
    choice = page.get_by_label("Second half")
    choice.select_option(choice.get_by_role("option", name="½ Маргарита").get_attribute("value"))
    first, second = (page.get_by_role("region", name=name) for name in ("1st half", "2nd half"))
    button(first, "More: Халапеньо").tap()
    button(second, "More: Томаты").tap()
    page.get_by_role("radio", name="25 см").first.tap()
    expect(page.get_by_text("Маргарита is not sold as a half in this size")).to_be_visible()
    page.get_by_role("radio", name="30 см").first.tap()
    expect(second).to_contain_text("½ Маргарита")
    guest.inspect("site-halves")
    button(page, "Add to cart").tap()
    page.get_by_role("link", name="Cart: 1").tap()
    summary = "1st half: Халапеньо 30 г · 2nd half: Томаты 30 г"
    expect(page.locator(".lines")).to_contain_text(summary)
    guest.inspect("site-halves-cart")
    button(page, "Go to checkout").tap()
    sign_in(page)
    page.get_by_label("Name", exact=True).fill("Борис")
    button(page, "Place order").tap()
    expect(page.locator("[data-reached=true]", has_text="Accepted")).to_be_visible()
    expect(page.locator(".lines")).to_contain_text(summary)

    [taken] = kitchen()
    expect(page.locator(".total")).to_contain_text(f"₽{taken['sum']:g}")
    [item] = taken["order"]["items"]
    assert [
        [each["product"]["name"] for each in (item[half], *item[half]["modifiers"])]
        for half in ("primaryComponent", "secondaryComponent")
    ] == [["Пепперони 30 см", "Халапеньо 30 г"], ["Маргарита 30 см", "Томаты 30 г"]]
