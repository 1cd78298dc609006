"""A franchisee copies a feed's address, and head office registers a receiver."""

import re

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.visitor import MARKUP, PHONE, press, tap
from tests.messages.site import serving
from tests.servers import eventually

pytestmark = pytest.mark.deep


def test_a_franchisee_finds_the_feed_and_what_it_leaves_out(visit, stack, new_pizzeria):
    pizzeria = new_pizzeria().publish()
    chain = pizzeria.chain
    where = {"restaurant_id": chain.restaurant_id}
    chain.owner.call(
        "hide_product", product_id=pizzeria.product("Тирамису")["id"], **where, reason="Нет"
    )
    eventually(lambda: "HIDDEN_HERE" in str(chain.owner.call("feed_report", **where)))
    visitor = visit(stack, "ru-RU", PHONE, has_touch=True).resume(chain.owner)
    page = visitor.page

    page.goto(f"/admin/restaurants/{chain.restaurant_id}")
    tap(page, "Показать адрес и состав")
    address = page.get_by_label("Адрес фида").input_value()
    assert "<offer " in httpx2.get(address, trust_env=False).text
    hidden = page.locator("details").filter(has_text="Товар скрыт в этом ресторане")
    expect(hidden).to_contain_text("Тирамису")
    visitor.inspect("feed")


def test_head_office_adds_a_receiver_and_learns_why_its_test_failed(visit, stack, admin):
    visitor = visit(stack, viewport=PHONE, has_touch=True).resume(admin)
    page = visitor.page
    page.goto("/admin/change-notices")
    with serving() as untrusted:
        tap(page, "Add a receiver")
        page.get_by_label("Name").fill(MARKUP)
        page.get_by_label("Address").fill(f" {untrusted.url}/notices ")
        visitor.inspect("receiver-form")
        tap(page, "Save")
        expect(page.get_by_role("textbox", name="Signing secret")).to_have_value(
            re.compile("^whsec_")
        )
        visitor.inspect("receiver-secret")
        tap(page, "Done")

        tap(page, "Send a test")
        expect(page.get_by_role("row").last).to_contain_text(
            "Only public HTTPS addresses are called"
        )
        expect(page.get_by_text("Failing")).to_be_visible()
        visitor.inspect("receivers")
        press(page, "Delete")
        press(page.get_by_role("dialog"), "Delete")
        expect(page.get_by_text("There are no receivers yet")).to_be_visible()
