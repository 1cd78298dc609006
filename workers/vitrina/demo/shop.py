"""The demo's shop in the simulated YooKassa, by which its guests pay online."""

import httpx2

from vitrina.database.sessions import Session

SHOP_ID = "100500"
PAYMENT_TYPE = "Оплата на сайте"


def open_shop(db: Session, secret: str) -> None:
    db.execute(
        "select franchise.set_service_secret(id, 'YOOKASSA', %s, %s) from franchise.legal_entity",
        [secret, SHOP_ID],
    )
    db.execute(
        "select ordering.configure(restaurant_id, jsonb_build_object('online_payment_type_id', id))"
        " from iiko_import.external_payment_type where name = %s order by restaurant_id",
        [PAYMENT_TYPE],
    )


def send_notifications(simulator_url: str, url: str) -> None:
    """On every start, as the simulator forgets its shops."""
    settings = {"shop_id": SHOP_ID, "notification_url": f"{url}/api/webhooks/yookassa"}
    address = f"{simulator_url}/control/yookassa/configure"
    httpx2.post(address, json=settings, timeout=60, trust_env=False).raise_for_status()
