"""Orders while iiko loses calls and the worker is killed.

Each fault strikes a fixed number of calls, fewer than the sends that one order may make. So
whichever orders they fall on, the outcome is the same.
"""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.orders.guests import BY_ID, CREATE, STATUS, cake
from tests.servers import eventually

pytestmark = pytest.mark.deep

AT_ONCE = 12


def place(guest, chain, slug):
    checkout = guest.checkout(slug, cake(chain))

    def one(number):
        return guest.call("place_order", **checkout | {"idempotency_key": f"{slug} {number}"})

    with ThreadPoolExecutor(4) as guests:
        return list(guests.map(one, range(AT_ONCE)))


def at_the_till(guest, chain, orders):
    """Once all are accepted, each order that iiko has: its id, status and times of arrival."""
    for order in orders:
        guest.sees(order, "ACCEPTED")
    return sorted(
        (int(order.request["order"]["externalNumber"]), order.status, order.arrivals)
        for order in chain.iiko.orders()
    )


def once_each(orders):
    return sorted((order["id"], "WaitCooking", 1) for order in orders)


def test_a_lost_send_is_repeated_and_one_whose_reply_was_lost_is_not(new_chain, guest):
    chain = new_chain()
    chain.iiko.fail(CREATE, status=408)
    chain.iiko.fail(CREATE, status=408, carried_out=True)
    chain.iiko.fail(CREATE, delay=60)
    chain.iiko.fail(CREATE, cut_off=True)
    for path in (STATUS, BY_ID):
        chain.iiko.fail(path, delay=60)
    orders = place(guest, chain, chain.slug)
    assert at_the_till(guest, chain, orders) == once_each(orders)
    assert [call.status for call in chain.iiko.calls(CREATE)].count(408) == 2


def test_a_worker_killed_with_orders_in_doubt_loses_and_repeats_none(new_chain, guest, stack, db):
    chain = new_chain()
    for path in (CREATE, STATUS, BY_ID):
        chain.iiko.fail(path, times=None, delay=60)
    orders = place(guest, chain, chain.slug)
    eventually(chain.iiko.orders)
    stack.signal("worker", signal.SIGKILL)
    assert db.rows("select 1 from ordering.dispatch where open_sends > 0")
    chain.iiko.clear_faults()
    assert at_the_till(guest, chain, orders) == once_each(orders)


def test_a_send_that_arrives_after_its_repeat_is_cooked_once(new_chain, guest):
    chain = new_chain()
    chain.iiko.fail(CREATE, lag=600)
    order = guest.order(chain.slug, cake(chain))
    guest.sees(order, "ACCEPTED")
    chain.iiko.clear_faults()
    eventually(lambda: chain.iiko.orders()[0].arrivals > 1)
    assert at_the_till(guest, chain, [order]) == [(order["id"], "WaitCooking", 2)]


def test_an_order_that_no_till_takes_fails_where_its_guest_sees_it(new_chain, guest, db, request):
    chain = new_chain()
    chain.iiko.kitchen(accept_after=600)
    timeout = "select platform.set_setting('order_send_timeout', %s)"
    db.rows(timeout, "30 seconds")
    request.addfinalizer(lambda: db.rows(timeout, "3 minutes"))
    failed = guest.sees(guest.order(chain.slug, cake(chain)), "FAILED")
    assert failed["failure_message"]
    assert "WaitCooking" not in [order.status for order in chain.iiko.orders()]
