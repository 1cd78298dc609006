"""Orders from a guest's browser to the simulator's kitchen, and what staff see of them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.access.people import PASSWORD, Person, error
from tests.orders.guests import BY_ID, CREATE, Guest, cake, pizza
from tests.servers import eventually
from tests.sync.chain import CAKE, HTTP


@pytest.fixture(scope="module")
def admin(stack):
    person = Person(stack.url, "admin", "orders@example.com")
    done = stack.cli("admin", "create", person.email, env={"VITRINA_ADMIN_PASSWORD": PASSWORD})
    assert done.returncode == 0, done.stderr
    return person.sign_in()


def manager_of(chain, admin):
    query = "select franchisee_id from franchise.connection_owner where connection_id = %s"
    return admin.hire("FRANCHISE_MANAGER", franchisee_id=chain.db.value(query, chain.id))


def test_a_pizza_tapped_many_times_is_cooked_once_and_followed_to_the_end(new_chain, guest, db):
    chain = new_chain()
    checkout = guest.checkout(chain.slug, pizza(chain), comment='Без "лука"; \\ \n спасибо')
    stale = guest.post("place_order", **checkout | {"expected_total": 100})
    assert error(stale) == (409, "TOTAL_CHANGED", "expected_total")
    assert stale.json()["details"]["total"] == checkout["expected_total"]

    with ThreadPoolExecutor(6) as taps:
        placed = list(taps.map(lambda _: guest.call("place_order", **checkout), range(6)))
    assert len({order["id"] for order in placed}) == 1
    order = guest.sees(placed[0], "ACCEPTED")

    [cooked] = chain.iiko.orders()
    [item] = cooked.order["items"]
    assert (cooked.arrivals, cooked.menu_sum * 100) == (1, checkout["expected_total"])
    assert order["total"] == order["kitchen_total"] == checkout["expected_total"]
    assert item["size"]
    assert len(item["modifiers"]) == len(order["lines"][0]["options"]) > 0
    assert (cooked.order["phone"], cooked.order["comment"]) == (
        guest.phone,
        'Без "лука"; \\ спасибо',
    )
    assert guest.checkout(chain.slug, order["lines"])["expected_total"] == order["total"]

    chain.iiko.advance(cooked.id, "CookingStarted")
    guest.sees(order, "COOKING")

    # From here only webhooks can tell.
    chain.cli("webhook", chain.name, chain.stack.url)
    chain.iiko.fail(BY_ID, status=500, times=None)
    chain.iiko.advance(cooked.id, "Closed")
    guest.sees(order, "COMPLETED")
    chain.iiko.resend(cooked.id, 1)
    db.settle()
    assert guest.row("orders", id=order["id"])["status"] == "COMPLETED"


@pytest.mark.parametrize(
    ("address_format", "near", "far"),
    [
        ("Legacy", {"street": "ул. покровка", "house": 5}, {"street": "Дальняя", "house": "1"}),
        ("City", {"line1": "Москва, Покровка, 5"}, {"line1": "Москва, Дальняя, 1"}),
    ],
)
def test_a_courier_goes_where_iiko_allows(new_chain, guest, address_format, near, far):
    chain = new_chain(address_format=address_format)
    terms = guest.terms(chain.slug)
    assert {f["name"] for f in terms["address_fields"] if f["is_required"]} == near.keys()
    suggested = guest.get("/api/v1/streets", restaurant=f"eq.{chain.slug}", street="ilike.*покр*")
    assert len(suggested.json()) == ("street" in near)

    small = guest.checkout(chain.slug, cake(chain), service="COURIER", address=near)
    assert error(guest.post("place_order", **small)) == (422, "BELOW_MINIMUM", "lines")
    served, refused = (
        guest.order(chain.slug, cake(chain, 5), service="COURIER", address=address | {"flat": "12"})
        for address in (near, far)
    )
    guest.sees(served, "ACCEPTED")
    assert guest.sees(refused, "FAILED")["failure_code"] == "OUTSIDE_ZONE"
    [cooked] = chain.iiko.orders()
    assert "Покровка" in str(cooked.order["deliveryPoint"])
    assert cooked.order["deliveryPoint"]["address"]["flat"] == "12"


def test_guests_who_order_together_do_not_oversell_a_balance(new_chain, guest, stack, iiko):
    chain = new_chain()
    chain.iiko.stop(chain.organization, CAKE, balance=1, notify=False)
    chain.run("STOP_LIST")
    guests = [guest, *(Guest(stack.url, iiko.url, f"+7912555010{n}") for n in range(3))]
    carts = [each.checkout(chain.slug, cake(chain)) for each in guests]

    with ThreadPoolExecutor(len(guests)) as threads:
        replies = threads.map(lambda each, cart: each.post("place_order", **cart), guests, carts)
        placed, *refused = sorted(replies, key=lambda reply: reply.status_code)
    assert placed.status_code == 200
    assert [reply.json()["details"][0]["code"] for reply in refused] == ["NOT_ENOUGH_LEFT"] * 3


def test_a_rejected_last_good_dish_goes_off_sale_and_its_own_staff_know(new_chain, guest, admin):
    chain, rival = new_chain(), new_chain()
    manager, stranger = manager_of(chain, admin), manager_of(rival, admin)
    chain.iiko.delete(CAKE)
    chain.run("MENU")
    order = guest.sees(guest.order(chain.slug, cake(chain)), "FAILED")

    assert order["failure_code"] == "DISH_UNAVAILABLE"
    chain.shows(available=False)
    assert rival.variant()["available"]
    eventually(lambda: manager.rows("incidents", type="ORDER_REJECTED", status="OPEN"))
    eventually(lambda: manager.rows("notices", type="ORDER_FAILED"))
    seen = manager.row("orders")
    assert (seen["phone"], seen["lines"]) == (guest.phone, order["lines"])
    assert CAKE in seen["iiko_error"]
    assert stranger.rows("orders") == []

    manager.call("pause_ordering", restaurant_id=seen["restaurant_id"], minutes=10)
    refusal = guest.post("place_order", **guest.checkout(chain.slug, pizza(chain)))
    assert error(refusal) == (409, "NOT_TAKING_ORDERS", None)
    assert refusal.json()["details"]["opens_at"] == manager.row("order_settings")["paused_until"]
    assert "OFF" in chain.cli("ordering", chain.slug, "--off")
    assert "PAUSED" in chain.cli("ordering", chain.slug, "--on")
    assert "pickup and courier" in rival.cli("ordering", rival.slug)

    token = {"Authorization": f"Bearer {chain.stack.saved['VITRINA_METRICS_TOKEN']}"}
    metrics = HTTP.get(f"{chain.stack.url}/metrics", headers=token).text
    assert 'vitrina_order_failures{code="DISH_UNAVAILABLE"} 1' in metrics


def test_an_order_that_turns_up_after_failing_is_withdrawn(new_chain, guest, admin, db):
    chain = new_chain()
    chain.iiko.fail(CREATE, status=500, carried_out=True)
    chain.iiko.fail(BY_ID, status=500, times=None)
    order = guest.order(chain.slug, cake(chain))
    eventually(chain.iiko.orders)
    db.rows("update ordering.order set send_by = now() where id = %s", order["id"])
    assert guest.sees(order, "FAILED")["failure_code"] == "UNCONFIRMED"
    assert admin.row("orders", id=order["id"])["needs_attention"]

    chain.iiko.clear_faults()
    eventually(lambda: not admin.row("orders", id=order["id"])["needs_attention"])
    assert [(o.status, o.arrivals) for o in chain.iiko.orders()] == [("Cancelled", 1)]
    assert guest.sees(order, "FAILED")["kitchen_status"] == "CANCELLED"
    eventually(lambda: admin.rows("notices", type="ORDER_FOUND"))


def test_a_guest_is_in_no_log_and_in_no_table_once_deleted(new_chain, guest, stack, iiko, db):
    chain = new_chain()
    leaver = Guest(stack.url, iiko.url, "+79125550777")
    personal = {"name": "Зинаида", "comment": "Зинаида"}
    chain.iiko.fail(CREATE, status=400, body='{"errorDescription": "Зинаида, +79125550777"}')
    leaver.sees(leaver.order(chain.slug, cake(chain), **personal), "FAILED")
    order = leaver.sees(leaver.order(chain.slug, cake(chain), **personal), "ACCEPTED")
    assert guest.rows("orders", id=order["id"]) == []
    assert error(Person(stack.url, "guest").get("orders"))[0] == 401

    holders = """
        select c.oid::regclass::text from pg_class c
        where c.relkind = 'r' and c.relnamespace::regnamespace::text !~ '^(pg_|information)'
            and query_to_xml(format(
                $$select 1 as hit from %%s t where t::text ~ 'Зинаида|9125550777'$$, c.oid::regclass
            ), false, true, '')::text ~ 'hit'
    """
    assert "ordering.contact" in db.column(holders + " and %s", True)
    leaver.call("delete_account")
    db.settle()
    assert db.column("select order_id from ordering.contact where name = 'Зинаида'") == [
        order["id"]
    ]
    chain.iiko.advance(
        db.value("select iiko_order_id::text from ordering.order where id = %s", order["id"]),
        "Closed",
    )
    eventually(
        lambda: (
            db.value("select status from ordering.order where id = %s", order["id"]) == "COMPLETED"
        )
    )
    db.rows("select ordering.on_tick()")
    assert db.column(holders + " and %s", True) == []
    assert error(leaver.get("orders"))[0] == 401
    logs = "".join(path.read_text() for path in stack.home.glob("logs/*"))
    assert "order call" in logs
    assert "Зинаида" not in logs
    assert "9125550777" not in logs


def test_one_guest_fails_on_a_refused_dish_and_none_on_a_recreated_one(new_chain, guest):
    chain = new_chain()
    checkout = guest.checkout(chain.slug, cake(chain))
    chain.iiko.refuse(CAKE)
    order = guest.sees(guest.order(chain.slug, cake(chain)), "FAILED")
    assert order["refused_items"] == [CAKE]
    assert error(guest.post("place_order", **checkout))[:2] == (422, "INVALID_CART")

    chain.iiko.refuse(CAKE, how=None)
    chain.iiko.recreate(CAKE)
    chain.run("MENU")
    guest.sees(guest.order(chain.slug, cake(chain)), "ACCEPTED")
