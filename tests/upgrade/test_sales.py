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


def test_a_stop_from_before_is_off_sale_from_its_start_until_now(business: Business) -> None:
    periods = """
        select count(*) filter (where p.began_at = s.began_at) as from_its_start,
            count(*) filter (where p.ended_at = 'infinity') as open
        from iiko_import.stop_period s
        join catalog.product_variant v on v.iiko_dish_id = s.item_id
        join storefront.off_sale_period p
            on (p.restaurant_id, p.variant_id) = (s.restaurant_id, v.id)
        where iiko_import.item_name(s.restaurant_id, s.item_id) = 'Морс 1 л'
    """
    assert business.site.db.rows(periods) == [{"from_its_start": 1, "open": 1}]
