"""Orders paid online, from the guest's API to the simulated shop and till."""

from tests.orders.guests import cake
from tests.orders.paying import open_shop, order_online, sees_money, way_to_pay
from tests.servers import eventually
from tests.sync.chain import HTTP

CAPTURE = "POST /payments/{id}/capture"


def test_a_card_is_charged_once_though_replies_are_lost_and_refunded_if_the_till_cancels(
    new_chain, guest
):
    chain = new_chain()
    shop = open_shop(chain)
    shop.fail("POST /payments", status=500, carried_out=True)
    shop.fail(CAPTURE, status=500)
    shop.fail("POST /refunds", status=500, carried_out=True)
    order = order_online(guest, chain.slug, cake(chain))
    assert (order["status"], chain.iiko.orders()) == ("AWAITING_PAYMENT", [])

    shop.pay(order["payment_url"])
    assert sees_money(guest, order, "PAID")["status"] == "ACCEPTED"
    [cooked] = chain.iiko.orders()
    [booked] = cooked.request["order"]["payments"]
    assert (booked["isProcessedExternally"], booked["sum"] * 100) == (True, order["total"])
    for call in ("POST /payments", CAPTURE):
        first, *repeats = [(made["key"], made["body"]) for made in shop.calls(call)]
        assert repeats
        assert all(repeat == first for repeat in repeats)
    returned_to = shop.calls("POST /payments")[0]["body"]["confirmation"]["return_url"]
    assert returned_to == f"{chain.stack.url}/{chain.slug}/orders/{order['id']}"

    chain.iiko.advance(cooked.id, "Cancelled")
    sees_money(guest, order, "REFUNDED")
    books = shop.books()
    [paid], [refund] = books.payments, books.refunds
    assert paid["amount"] == refund["amount"] == paid["refunded_amount"]


def test_a_forged_notification_pays_nothing_and_a_link_paid_late_is_refunded(new_chain, guest):
    chain = new_chain()
    shop = open_shop(chain, lose_notifications=1)
    order = order_online(guest, chain.slug, cake(chain), payment_method="sbp")
    [pending] = shop.books().payments
    forged = {"event": "payment.succeeded", "object": pending | {"status": "succeeded"}}
    webhook = f"{chain.stack.url}/api/webhooks/yookassa"
    asked = len(shop.calls())
    assert HTTP.post(webhook, json=forged).status_code == 200
    assert HTTP.post(webhook, json={"object": {"id": [1]}}).status_code == 200
    assert HTTP.post(webhook, content=b"\xff").status_code == 400
    eventually(lambda: len(shop.calls()) > asked + 1)
    assert guest.row("orders", id=order["id"])["payment_status"] == "PENDING"

    cash = way_to_pay(guest, chain.slug, "CASH")
    guest.call("pay_order", order_id=order["id"], payment_type_id=cash)
    guest.sees(order, "ACCEPTED")
    [cooked] = chain.iiko.orders()
    assert not cooked.request["order"]["payments"][0]["isProcessedExternally"]

    shop.pay(order["payment_url"])
    assert sees_money(guest, order, "REFUNDED")["status"] == "ACCEPTED"
