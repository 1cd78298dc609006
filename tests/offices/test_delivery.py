"""A franchisee's zones and fees, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.offices.test_people import button
from tests.servers import eventually

NEAR = [(55.74, 37.61), (55.78, 37.62), (55.775, 37.68), (55.745, 37.67)]
FAR = [(55.7, 37.56), (55.8, 37.55), (55.82, 37.68), (55.72, 37.75)]


@pytest.mark.deep
def test_an_owner_prices_a_fee_and_tries_addresses(visit, stack, iiko, new_pizzeria):
    chain = new_pizzeria().chain
    owner, place = chain.owner, chain.restaurant
    iiko.set_zones(
        chain.key,
        iiko.account(chain.key).organizations[0].id,
        [{"name": "Центр", "corners": NEAR}, {"name": "Окраина", "corners": FAR}],
        [
            {"zone": "Центр", "min_sum": 500, "minutes": 35},
            {"zone": "Окраина", "min_sum": 900, "fee": "0b7c4c1e-0000-4000-8000-000000000001"},
            {"zone": "Окраина", "min_sum": 3000, "hours": (1080, 120), "week_map": 31},
        ],
    )
    owner.call("configure_ordering", restaurant_id=place["id"], changes={"is_enabled": True})
    eventually(lambda: owner.rows("problems", code="NO_FEE_PRICE"))

    visitor = visit(stack, viewport=PHONE, has_touch=True).resume(owner)
    page = visitor.page
    page.goto(f"/admin/restaurants/{place['id']}")
    expect(page.get_by_text("A delivery fee needs a price")).to_be_visible()
    page.get_by_role("link", name="Delivery", exact=True).tap()
    expect(page.locator("polygon")).to_have_count(2)
    visitor.inspect("delivery-unpriced")
    button(page, "Enter a price").tap()
    page.get_by_label("Price", exact=True).fill("199,5")
    visitor.inspect("delivery-price")
    button(page, "Save").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert owner.rows("problems", code="NO_FEE_PRICE") == []

    verdict = page.get_by_role("status").filter(has_text="iiko was asked")
    page.locator(".zone-map svg").tap(position={"x": 5, "y": 5})
    expect(verdict).to_contain_text("Outside the zones")
    for label, text in {"City": "Москва", "Street": "лесная", "House": "5"}.items():
        page.get_by_label(label).fill(text)
    button(page, "Try").tap()
    expect(verdict).to_contain_text("199.50")
    visitor.inspect("delivery-tried")
