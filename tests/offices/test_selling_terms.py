"""What a product takes from iiko, and what an order may hold: in the editor and on the site."""

import calendar
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.shop import add_to_cart, button, tile
from tests.browser.visitor import PHONE
from tests.offices.test_products import field, save
from vitrina.demo.simulators.iiko.menu import Period

pytestmark = pytest.mark.deep


@pytest.fixture(scope="module")
def pizzeria(new_pizzeria):
    return new_pizzeria().publish()


@pytest.fixture
def staff(visit, stack, admin):
    return visit(stack).resume(admin)


@pytest.fixture
def guest(visit, stack):
    return visit(stack, viewport=PHONE, has_touch=True)


def site(pizzeria, product=None):
    menu = f"/{pizzeria.menu()['restaurant']['slug']}"
    return f"{menu}/product/{pizzeria.product(product)['slug']}" if product else menu


def test_iikos_text_is_shown_until_a_person_copies_it(staff, guest, pizzeria):
    pizzeria.in_iiko("describe", "Пепперони 30 см", "Состав: пепперони, арахис БЖУ 10/12/30")
    pizzeria.sync(times=1)
    guest.page.goto(site(pizzeria, "Пепперони"))
    guest.page.get_by_role("radio", name="30 см").check()
    expect(guest.page.get_by_text("арахис")).to_have_text("пепперони, арахис")

    page, usual = staff.page, "Моцарелла, пепперони, томатный соус"
    page.goto(f"/admin/products/{pizzeria.product('Пепперони')['id']}")
    ingredients = field(page, "Ingredients")
    expect(ingredients).to_have_value(usual)
    expect(ingredients).not_to_be_editable()
    expect(page.get_by_text("арахис").last).to_have_text("In iiko, 30 см: пепперони, арахис")
    button(page, re.compile("Copy and edit.*Ingredients")).click()
    page.keyboard.type(", базилик")
    save(page)
    saved = pizzeria.product("Пепперони")
    assert (saved["description"], saved["composition"]) == (None, f"{usual}, базилик")
    staff.inspect("product-texts")

    button(page, "Use iiko’s text").click()
    save(page)
    expect(ingredients).to_have_value(usual)
    assert pizzeria.product("Пепперони")["composition"] is None


def test_forks_stop_at_their_limit_and_need_a_dish(staff, guest, pizzeria):
    staff.page.goto(f"/admin/products/{pizzeria.product('Вилка')['id']}")
    field(staff.page, "Limit for an order").fill("2")
    field(staff.page, "Sold alone").uncheck()
    save(staff.page)
    staff.page.get_by_role("tab", name="History").click()
    latest = staff.page.get_by_role("listitem").filter(has_text="Current")
    expect(latest.locator("ins")).to_have_text(["No", "2"])

    page = guest.page
    add_to_cart(page, site(pizzeria, "Вилка"))
    with guest.refused(422):
        page.goto(f"{site(pizzeria)}/cart")
        button(page, "More").tap()
        expect(button(page, "More")).to_be_disabled()
        expect(page.get_by_role("alert").filter(has_text="Sold only with other")).to_be_visible()
        expect(page.get_by_text("Total")).to_contain_text("—")
        guest.inspect("site-not-sold-alone")
    page.goto(site(pizzeria, "Вилка"))
    expect(button(page, "Limit reached")).to_be_disabled()
    guest.inspect("site-at-the-limit")

    add_to_cart(page, site(pizzeria, "Наггетсы"))
    page.goto(f"{site(pizzeria)}/cart")
    expect(page.get_by_text("Total")).to_contain_text("₽260")


def test_iikos_schedule_is_told_to_guests_and_staff(staff, guest, pizzeria):
    # Three days ahead is not today in any time zone.
    day = calendar.day_name[(datetime.now(UTC) + timedelta(days=3)).weekday()]
    chain = pizzeria.chain
    chain.iiko.schedule(chain.key, "Десерты", [Period("08:00", "11:00", (day.lower(),))])
    pizzeria.sync(times=1)
    guest.page.goto(site(pizzeria))
    expect(tile(guest.page, pizzeria.served("Чизкейк")["name"])).to_contain_text(
        f"Served {day[:3]} 08:00–11:00"
    )
    guest.inspect("site-out-of-schedule")

    page, product = staff.page, pizzeria.product("Чизкейк")
    page.goto(f"/admin/products/{product['id']}?restaurant={chain.restaurant_ids[0]}")
    expect(page.get_by_text("outside its category’s schedule in iiko")).to_contain_text("until")
    evening = {"hours": [{"from": "18:00", "to": "22:00"}]}
    pizzeria.admin.call(
        "save_product", product_id=product["id"], version=product["version"], fields=evening
    )
    page.reload()
    expect(page.get_by_role("alert").filter(has_text="08:00–11:00")).to_contain_text("never")
    staff.inspect("product-schedule")
