"""Receipts, refunds by staff and the reconciliation, against the simulated shop and till."""

from concurrent.futures import ThreadPoolExecutor

from tests.access.people import PASSWORD, Person
from tests.orders.guests import cake, pizza
from tests.orders.paying import open_shop, order_online, sees_money
from tests.servers import eventually


def test_a_sale_is_receipted_once_closed_refunded_and_reconciled(new_chain, guest, stack, db):
    chain = new_chain()
    shop = open_shop(chain, till="avanpost", receipt_after=0.2)
    chain.iiko.set_vat("Чизкейк", 10)
    chain.cli("sync", chain.slug)
    db.rows("select iam.create_admin('books@example.com', %s)", PASSWORD)
    admin = Person(stack.url, "admin")
    admin.token = admin.call("login", email="books@example.com", password=PASSWORD)["access_token"]

    order = order_online(guest, chain.slug, cake(chain, 3) + pizza(chain), email="o@example.com")
    shop.pay(order["payment_url"])
    sees_money(guest, order, "PAID")
    [cooked] = chain.iiko.orders()
    assert not cooked.prints_cheque
    shop.fail("POST /receipts", status=500, carried_out=True)
    chain.iiko.advance(cooked.id, "Closed")
    payment = admin.row("payments", order_id=order["id"])

    def receipts():
        return [
            (r["kind"], r["status"]) for r in admin.row("payments", id=payment["id"])["receipts"]
        ]

    eventually(lambda: receipts() == [("SALE", "SUCCEEDED"), ("CLOSING", "SUCCEEDED")])

    def click(_):
        asked = {"reason": "Помят", "lines": [{"position": 1, "quantity": 2}]}
        return admin.post("refund_payment", payment_id=payment["id"], **asked).status_code

    with ThreadPoolExecutor(4) as clicks:
        assert sorted(clicks.map(click, range(4))) == [200, 422, 422, 422]
    eventually(lambda: receipts()[2:] == [("REFUND", "SUCCEEDED")])
    assert [
        (r["type"], *(r["items"][0][name] for name in ("quantity", "vat_code", "payment_mode")))
        for r in shop.books().receipts
    ] == [
        ("payment", 3, 5, "full_prepayment"),
        ("payment", 3, 3, "full_payment"),
        ("refund", 2, 3, "full_payment"),
    ]

    entity = {"legal_entity_id": payment["legal_entity_id"]}
    admin.call("reconcile_payments", **entity)
    eventually(lambda: admin.row("shops", **entity)["reconciled_at"])
    assert admin.rows("payment_problems", **entity) == []
    net = order["total"] - 2 * order["lines"][0]["unit_price"]
    assert admin.call("payment_totals", **entity)["net"] == net
