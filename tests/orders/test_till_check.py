"""`vitrina check`, against a till that does what we assume and against ones that do not."""

import pytest

from tests.orders.guests import pizza
from tests.servers import eventually


@pytest.fixture
def chain(new_chain):
    """Has a dish for every trial."""
    chain = new_chain()
    chain.iiko.set_compound("Маргарита", ["Добавки"])
    chain.iiko.set_group(
        "Пепперони 25 см", "Добавки", {"Халапеньо": (), "Моцарелла": ()}, (0, 3, 1)
    )
    chain.iiko.set_group("Пепперони 30 см", "Добавки", {"Моцарелла": (0, 0, 0, 1)}, (0, 1))
    chain.iiko.set_splittable("Маргарита")
    chain.iiko.set_weighed("Картофель фри")
    chain.iiko.reprice("Картофель фри", 799.99)
    chain.run("MENU")
    chain.db.settle()
    return chain


def findings(chain):
    query = """select c.trials from ordering.till_report c
               join restaurant.restaurant r on r.id = c.restaurant_id where r.slug = %s"""
    return {trial["kind"]: trial["finding"] for trial in chain.db.value(query, chain.slug)}


def test_a_sound_till_passes_before_ordering_is_on_and_keeps_no_order(chain):
    chain.cli("ordering", chain.slug, "--off")
    assert "Aborted" in chain.cli("check", chain.slug, input="n\n", status=1)
    assert chain.iiko.orders() == []

    assert "The till passed." in chain.cli("check", chain.slug, "--yes")
    assert list(findings(chain).values()) == ["PASSED"] * 8
    orders = chain.iiko.orders()
    assert [(o.status, o.arrivals) for o in orders].count(("Cancelled", 1)) == 7
    assert [o.status for o in orders if o.arrivals == 2] == ["Cancelled"]
    assert all("НЕ ГОТОВИТЬ" in o.request["order"]["comment"] for o in orders)
    assert "OFF" in chain.cli("ordering", chain.slug)


def test_each_wrong_assumption_is_found_and_a_doubled_order_is_cancelled_too(chain):
    chain.iiko.kitchen(
        refuses_compound=True,
        free_units="cheapest",
        restores_defaults=True,
        weighed_modifiers="whole",
        ignores_discounts=True,
        repeat_makes_order=True,
    )
    output = chain.cli("check", chain.slug, "--yes", status=1)
    found = findings(chain)
    del found["OPTION_AMOUNT"]
    assert found == {
        "COMPOUND": "REFUSED",
        "FREE_UNITS": "OTHER_TOTAL",
        "REMOVED_DEFAULT": "DEFAULT_RESTORED",
        "BY_WEIGHT": "OTHER_TOTAL",
        "HALVES": "REFUSED",
        "DISCOUNT": "OTHER_TOTAL",
        "REPEATED_ID": "DOUBLED",
    }
    assert "ours 510.00 RUB, the till's 540.00 RUB" in output
    assert "No test order is left at the till." in output
    assert {o.status for o in chain.iiko.orders() if o.creation_status == "Success"} == {
        "Cancelled"
    }


def test_a_tills_own_discount_is_named_and_so_is_an_order_that_it_keeps(new_chain):
    chain = new_chain()
    chain.iiko.kitchen(automatic_percent=-10, cancel_error="Items are printed")
    output = chain.cli("check", chain.slug, "--yes", status=1)
    assert findings(chain)["REPEATED_ID"] == "DISCOUNTED"
    assert findings(chain)["COMPOUND"] == "SKIPPED"
    assert output.count("by hand") == output.count("Items are printed") == len(chain.iiko.orders())


@pytest.mark.deep
def test_a_till_that_does_not_halve_costs_no_guest_money_and_a_check_adapts_to_it(chain, guest):
    chain.iiko.kitchen(halves="added")
    [line] = pizza(chain)
    lines = [line | {"second_half": {"variant_id": line["variant_id"]}}]
    order = guest.sees(guest.order(chain.slug, lines), "FAILED")
    assert order["failure_code"] == "HALVES_OVERCHARGED"
    eventually(lambda: chain.iiko.orders()[0].status == "Cancelled")
    assert "Halves are not sold" in chain.cli("status")

    assert "will now be sent halved ones" in chain.cli("check", chain.slug, "--yes", status=1)
    order = guest.sees(guest.order(chain.slug, lines), "ACCEPTED")
    assert order["kitchen_total"] == order["total"]


def test_a_guests_compound_pizza_is_taken_at_the_quoted_total(chain, guest):
    lines = pizza(chain)
    order = guest.sees(guest.order(chain.slug, lines), "ACCEPTED")
    assert (order["kitchen_total"], order["total_differs"]) == (order["total"], False)
    assert chain.iiko.orders()[0].request["order"]["items"][0]["type"] == "Compound"

    chain.iiko.kitchen(automatic_percent=5)
    assert guest.sees(guest.order(chain.slug, lines), "ACCEPTED")["total_differs"]
