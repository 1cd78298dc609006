"""Promo codes on the whole stack."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import uuid4

import psycopg
import pytest
from psycopg.types.json import Jsonb

from tests.access.people import Person, error, result
from tests.orders.guests import Guest, cake
from tests.servers import eventually
from tests.sync.chain import MASTER_KEY

RACERS = 50
SIGN_IN = """
    with account as (insert into customer.customer (phone) values (%s) returning id),
    session as (
        insert into customer.session (customer_id, expires_at)
        select id, now() + interval '1 hour' from account returning id
    )
    select set_config('request.jwt.claims', jsonb_build_object('sid', id)::text, false) from session
"""
PLACE = "select ordering.place_order(jsonb_populate_record(null::ordering.order_request, %s), %s)"


def promote(db, **fields):
    """Gives its code."""
    code = uuid4().hex
    fields = {"name": "Test", "kind": "PERCENT", "enabled": True, "code": code} | fields
    db.rows("select pricing.save_promotion(null, null, %s)", Jsonb(fields))
    return code


def test_fifty_guests_racing_for_the_last_use_of_a_code_get_it_once(new_chain, db, stack, guest):
    # Each restaurant has a lock of its own, which would hide a race within one.
    chain = new_chain(restaurants=5)
    slugs, lines = chain.slugs, cake(chain)
    code = promote(db, percent=50, max_uses=1)
    orders = []
    for slug in slugs:
        quote = guest.call("quote", restaurant=slug, lines=lines, promo_code=code)
        assert quote["discount"] > 0
        orders.append(guest.checkout(slug, lines, promo_code=code, expected_total=quote["total"]))

    def race(number):
        options = f"-c app.settings.master_key={MASTER_KEY}"
        with closing(psycopg.connect(stack.dsn, autocommit=True, options=options)) as own:
            own.execute(SIGN_IN, [f"+79125551{number:03}"])
            try:
                own.execute(PLACE, [Jsonb(orders[number % len(orders)]), "race"])
            except psycopg.DatabaseError as refusal:
                return refusal.diag.message_primary
            return "placed"

    # Held until an order of every restaurant has been quoted the discount, and waits for it.
    gate = "(hashtextextended('promotion limits', 0))"
    waiting = "select count(*) from pg_locks where locktype = 'advisory' and not granted"
    db.rows(f"select pg_advisory_lock{gate}")
    with ThreadPoolExecutor(25) as pool:
        try:
            outcomes = pool.map(race, range(RACERS))
            eventually(lambda: db.value(waiting) >= 25)
        finally:
            db.rows(f"select pg_advisory_unlock{gate}")
    assert sorted(outcomes) == ["PROMO_CODE_REFUSED promo_code"] * (RACERS - 1) + ["placed"]

    [taken] = eventually(lambda: [order for order in chain.iiko.orders() if order.order])
    assert 2 * taken.sum == taken.menu_sum
    chain.iiko.cancel(taken.id)
    again = {"restaurant": slugs[0], "lines": lines, "promo_code": code}
    eventually(lambda: guest.call("quote", **again)["promo_code"]["is_applied"])


@pytest.mark.parametrize("way", ["quote", "own quote", "order"])
def test_guessing_codes_is_throttled(new_chain, db, stack, iiko, guest, way):
    chain = new_chain()
    cart = {"restaurant": chain.slug, "lines": cake(chain)}
    if way == "quote":
        guesser, path = Person(stack.url, "guest"), "/api/v1/quote"
    elif way == "own quote":
        guesser, path = Guest(stack.url, iiko.url, "+79125552001"), "rpc/quote"
    else:
        guesser, path = Guest(stack.url, iiko.url, "+79125552002"), "rpc/place_order"
        cart = guesser.checkout(chain.slug, cart["lines"])

    def guess(code):
        return guesser.request("POST", path, json=cart | {"promo_code": code})

    code = promote(db, percent=10)
    try:
        wrong = {error(guess(f"wrong{number}")) for number in range(20)}
        assert wrong == {(422, "UNKNOWN_PROMO_CODE", "promo_code")}
        assert error(guess(code)) == (429, "TOO_MANY_PROMO_CODES", "promo_code")
        assert result(guess(None))["discount"] == 0
        neighbours = guest.call("quote", restaurant=chain.slug, lines=cake(chain), promo_code=code)
        assert neighbours["discount"] > 0
    finally:
        db.rows("delete from pricing.wrong_guess")


def test_a_till_with_several_discounts_waits_for_a_choice(new_chain, db, guest):
    chain = new_chain()
    cart = {"restaurant": chain.slug, "lines": cake(chain), "promo_code": promote(db, percent=10)}
    chain.iiko.discounts(chain.organization, ["Сайт", "Извинение"])
    chain.cli("sync", chain.slug)
    eventually(lambda: guest.call("quote", **cart)["promo_code"]["reason"] == "NO_DISCOUNT_TYPE")

    chain.cli("ordering", chain.slug, "--discount", "сайт")
    total = guest.call("quote", **cart)["total"]
    order = guest.order(
        chain.slug, cart["lines"], promo_code=cart["promo_code"], expected_total=total
    )
    assert not guest.sees(order, "ACCEPTED")["total_differs"]
    [discount] = chain.iiko.orders()[0].order["discounts"]
    assert (discount["discountType"]["name"], 100 * discount["sum"]) == ("Сайт", order["discount"])
