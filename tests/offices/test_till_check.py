"""A till check, and a till that counts otherwise, as a franchisee sees them on a phone."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.offices.test_people import button
from tests.orders.guests import Guest
from tests.servers import eventually

pytestmark = pytest.mark.deep


def test_an_owner_hears_of_another_total_and_finds_its_cause(visit, stack, iiko, new_pizzeria):
    pizzeria = new_pizzeria().publish()
    owner, place = pizzeria.chain.owner, pizzeria.chain.restaurant
    owner.call("configure_ordering", restaurant_id=place["id"], changes={"is_enabled": True})
    iiko.kitchen(pizzeria.chain.key, automatic_percent=5)
    guest = Guest(stack.url, iiko.url, f"+7912{secrets.randbelow(10**7):07}")
    eventually(lambda: guest.terms(place["slug"])["is_open"])
    order = guest.order(place["slug"], [{"variant_id": pizzeria.product("Морс")["variant_ids"][0]}])
    eventually(lambda: owner.rows("orders", is_flagged="true"))

    visitor = visit(stack, viewport=PHONE, has_touch=True).resume(owner)
    page = visitor.page
    page.goto("/admin/orders?status=FLAGGED")
    page.get_by_role("link", name=f"No. {order['id']}").tap()
    expect(page.get_by_role("alert")).to_contain_text("The till counts another total")
    visitor.inspect("order-other-total")

    page.goto(f"/admin/restaurants/{place['id']}")
    button(page, "Check the till").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Warn the kitchen first")
    visitor.inspect("till-check-warning")
    button(page, "Send").tap()
    eventually(lambda: owner.rows("till_checks", status="FAILED"))
    expect(page.get_by_text("Did not pass")).to_be_visible()
    expect(page.locator(".trials")).to_contain_text("a discount or surcharge of its own")
    expect(page.get_by_text("No test order is left at the till.")).to_be_visible()
    visitor.inspect("till-check")
