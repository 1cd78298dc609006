"""Zones and fees, from the simulator's restrictions to its till."""

import pytest

from tests.access.people import error, result
from tests.orders.guests import cake
from tests.servers import eventually

# Far from every other test's restaurant.
FAR = {"latitude": 60.05, "longitude": 30}


def square(name, reach, streets=()):
    corners = [(60 + reach * y, 30 + reach * x) for y, x in ((-1, -1), (-1, 1), (1, 1), (1, -1))]
    return {"name": name, "corners": corners, "streets": streets}


@pytest.fixture
def chain(new_chain):
    chain = new_chain()
    chain.iiko.add_dish("Доставка", 150, "Услуги", type="SERVICE")
    chain.iiko.set_zones(
        chain.organization,
        [square("Near", 0.01, ["Покровка"]), square("Far", 0.1, ["Лесная"])],
        [{"zone": "Near", "minutes": 30}, {"zone": "Far", "min_sum": 500, "fee": "Доставка"}],
    )
    chain.run("MENU")
    chain.run("ORDER_TERMS")
    chain.db.settle()
    return chain


def test_a_fee_goes_from_an_address_to_the_till_at_one_total(chain, guest):
    offers = guest.get("/api/v1/delivery", **FAR).json()
    [offer] = [each for each in offers if each["restaurant"] == chain.slug]
    assert (offer["fee"], offer["min_total"], offer["minutes"]) == (15000, 50000, 60)
    assert error(guest.get("/api/v1/delivery", latitude="north")) == (
        422,
        "INVALID_VALUE",
        "latitude",
    )

    def check(street):
        cart = {"restaurant": chain.slug, "lines": cake(chain, 5)}
        cart["address"] = {"street": street, "house": "5"}
        eventually(lambda: not guest.post("check_delivery", **cart).json().get("is_pending"))
        return cart, guest.post("check_delivery", **cart)

    assert error(check("Дальняя")[1]) == (422, "OUTSIDE_ZONE", "address")
    cart, checked = check("Лесная")
    assert result(checked)["delivery"]["is_confirmed"]
    quote = result(guest.request("POST", "/api/v1/quote", json=cart | {"service": "COURIER"}))
    assert quote["total"] == quote["subtotal"] + 15000

    how = {"service": "COURIER", "address": cart["address"], "expected_total": quote["total"]}
    order = guest.sees(guest.order(chain.slug, cart["lines"], **how), "ACCEPTED")
    assert (order["fee"], order["kitchen_total"]) == (15000, quote["total"])
    assert chain.iiko.orders()[0].order["items"][-1]["product"]["name"] == "Доставка"


def test_the_till_check_finds_a_second_fee_and_passes_once_the_till_is_left_to_add_it(chain):
    chain.iiko.kitchen(adds_delivery_fee=True)
    assert "adds a second fee" in chain.cli("check", chain.slug, "--yes", status=1)

    chain.db.rows(
        """select ordering.configure(id, '{"till_adds_fee": true}') from restaurant.restaurant
           where slug = %s""",
        chain.slug,
    )
    output = chain.cli("check", chain.slug, "--yes")
    assert "the till adds no second one.\n     The till agrees." in output
