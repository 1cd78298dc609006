"""A release kept no zones, and could not quote a fee."""

from tests.servers import eventually
from tests.upgrade.business import Business


def test_zones_arrive_unasked_and_old_orders_keep_their_totals(business: Business) -> None:
    admin = business.site.admin
    eventually(lambda: admin.rows("delivery_zones"))
    assert "Покровка" in business.site.db.column("select name from iiko_import.street")
    assert {row["till_adds_fee"] for row in admin.rows("order_settings")} == {False}
    orders = admin.rows("orders", service="COURIER")
    assert {(o["total"] - o["subtotal"], o["fee"], o["total_differs"]) for o in orders} == {
        (0, 0, False)
    }
