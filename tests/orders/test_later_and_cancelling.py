"""Pre-orders and cancelling, from a guest's requests to the simulator's till."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from tests.access.people import error, result
from tests.orders.guests import Guest, cake
from tests.servers import eventually
from tests.sync.chain import HTTP


def ask(chain, path, **query):
    return HTTP.get(f"{chain.stack.url}/api/v1/{path}", params={"restaurant": chain.slug, **query})


def slots(chain, **query):
    return [slot["due_at"] for slot in result(ask(chain, "slots", service="PICKUP", **query))]


def test_a_preorder_reaches_the_till_with_its_time_and_wishes(new_chain, guest):
    chain = new_chain()
    due_at = slots(chain, latitude=55.76, longitude=37.64)[-1]
    assert due_at.endswith("T23:45:00+03:00")
    assert error(ask(chain, "slots")) == (422, "INVALID_VALUE", "service")
    assert error(ask(chain, "menu", due_at="soon")) == (422, "INVALID_VALUE", "due_at")
    slug = result(ask(chain, "menu", due_at=due_at))["products"][0]["slug"]
    assert result(ask(chain, "product", slug=slug, due_at=due_at))["product"]["slug"] == slug

    order = guest.order(
        chain.slug,
        [cake(chain)[0] | {"comment": "Со свечкой"}],
        due_at=datetime.fromisoformat(due_at).astimezone(UTC).isoformat(),
        change_from=500000,
        cutlery=3,
    )
    guest.sees(order, "ACCEPTED")

    [taken] = chain.iiko.orders()
    assert taken.order["completeBefore"] == f"{due_at[:10]} 23:45:00.000"
    assert taken.order["guestsInfo"]["count"] == 3
    assert taken.order["items"][0]["comment"] == "Со свечкой"
    assert taken.order["comment"].startswith("Сдача с 5000; ")

    assert guest.call("cancel_order", order_id=order["id"])["progress"] == "CANCELLING"
    guest.sees(order, "CANCELLED")
    assert chain.iiko.orders()[0].order["status"] == "Cancelled"


def test_guests_who_race_for_a_slot_fill_it_and_no_more(new_chain, guest, stack, iiko, db):
    chain = new_chain()
    db.rows(
        """select ordering.configure(id, '{"slot_cap": 2}') from restaurant.restaurant
           where iiko_connection_id = %s""",
        chain.id,
    )
    chain.idle()
    due_at = slots(chain)[-1]
    guests = [guest, *(Guest(stack.url, iiko.url, f"+7912555017{n}") for n in range(3))]
    carts = [each.checkout(chain.slug, cake(chain), due_at=due_at) for each in guests]

    with ThreadPoolExecutor(4) as taps:
        replies = taps.map(lambda each, cart: each.post("place_order", **cart), guests, carts)
    assert sorted(reply.status_code for reply in replies) == [200, 200, 409, 409]
    assert due_at not in slots(chain)


def test_an_order_is_not_called_cancelled_until_its_till_has_done_that(new_chain, guest):
    chain = new_chain()
    chain.iiko.kitchen(cancel_error="The terminal group did not answer.")
    order = guest.sees(guest.order(chain.slug, cake(chain)), "ACCEPTED")

    guest.call("cancel_order", order_id=order["id"])
    [left] = eventually(lambda: guest.rows("orders", id=order["id"], cancel_status="FAILED"))
    assert left["progress"] == "ACCEPTED"

    chain.iiko.advance(chain.iiko.orders()[0].id, "CookingStarted")
    guest.sees(order, "COOKING")
    assert error(guest.post("cancel_order", order_id=order["id"]))[:2] == (409, "CANNOT_CANCEL")
