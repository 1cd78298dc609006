"""A release counted no sales."""

from tests.servers import eventually
from tests.upgrade.business import Business


def test_old_orders_count_before_and_after_the_tally_has_them(business: Business) -> None:
    admin = business.site.admin

    def agrees() -> bool:
        sold = [
            order["total"]
            for order in admin.rows("orders")
            if order["kitchen_status"] and order["status"] not in ("FAILED", "CANCELLED")
        ]
        days = admin.rows("sales")
        counted = sum(day["orders"] for day in days), sum(day["revenue"] for day in days)
        return len(sold) > 1 and counted == (len(sold), sum(sold))

    eventually(agrees)
    assert business.site.db.value("select reporting.count_changes(1000) is not null")
    eventually(agrees)
