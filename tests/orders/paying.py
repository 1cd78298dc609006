"""A chain whose restaurants are paid online, into a simulated shop of its own."""

import secrets

from tests.servers import eventually
from vitrina.simulator.yookassa import Shop

ONLINE_TYPE = "Оплата на сайте"


def open_shop(chain, **settings):
    """Enters a new shop's secret, and waits until its /me has been read."""
    shop = Shop(chain.iiko.control, str(100_000 + secrets.randbelow(10**9)))
    shop.configure(**{"notification_url": f"{chain.stack.url}/api/webhooks/yookassa"} | settings)
    chain.db.rows(
        """select franchise.set_service_secret(legal_entity_id, 'YOOKASSA', %s, %s)
           from franchise.iiko_connection where id = %s""",
        *(chain.key, shop.id, chain.id),
    )
    chain.db.rows(
        """select ordering.configure(r.id, jsonb_build_object('online_payment_type_id', t.id))
           from restaurant.restaurant r join iiko_import.payment_type t on t.restaurant_id = r.id
           where (r.iiko_connection_id, t.name) = (%s, %s)""",
        *(chain.id, ONLINE_TYPE),
    )
    chain.idle()
    is_read = "select is_test is not null from payment.shop where account = %s"
    eventually(lambda: chain.db.value(is_read, shop.id))
    return shop


def way_to_pay(guest, slug, kind="ONLINE"):
    return next(t["id"] for t in guest.terms(slug)["payment_types"] if t["kind"] == kind)


def sees_money(guest, order, status):
    """Waits for a payment status, and gives the order as it then is."""
    return eventually(lambda: guest.rows("orders", id=order["id"], payment_status=status))[0]


def order_online(guest, slug, lines, **more):
    """Gives the order once it has its link."""
    placed = guest.order(slug, lines, payment_type_id=way_to_pay(guest, slug), **more)
    return sees_money(guest, placed, "PENDING")
