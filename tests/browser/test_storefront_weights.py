"""A dish that is sold by weight: its limits in the office, and a guest's order on a phone."""

from playwright.sync_api import expect

from tests.browser.shop import button, owner, sign_in, simulator, tile
from tests.browser.visitor import TOUCH, press

__all__ = ["owner", "simulator"]


def test_staff_set_a_minimum_and_a_guest_orders_by_it(visit, demo, owner, simulator):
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

    taken = simulator("orders")[-1]
    assert (taken["sum"], taken["order"]["items"][0]["amount"]) == (655, 0.35)
    office.goto(f"/admin/orders/{taken['request']['order']['externalNumber']}")
    expect(office.locator(".order-lines")).to_contain_text("0.35 kg")
    staff.inspect("order-by-weight")
