"""What pgTAP cannot show from one session: orders, the tally and reports at the same time."""

import psycopg

RESTAURANT = """
    set app.settings.master_key = 'a master key for tests';
    insert into restaurant.restaurant (iiko_connection_id, iiko_organization_id, name, slug)
    values (franchise.add_connection('chain', 'a key'), gen_random_uuid(), 'Centre', 'centre')
"""
ORDER = """
    insert into ordering."order" (
        restaurant_id, service, total, currency, iiko_terminal_group_id, iiko_order_type_id,
        iiko_payment_type_id, payment_kind, payment_name, placed_at, send_by, kitchen_status
    )
    select r.id, 'PICKUP', %s, 'RUB', u, u, u, 'CASH', 'Cash', '2025-03-01', now(), 'ACCEPTED'
    from restaurant.restaurant r, gen_random_uuid() u
"""
CANCEL = """update ordering."order" set kitchen_status = 'CANCELLED' where total = 1"""
COUNT = "select reporting.on_sales_outdated()"


def test_no_order_waits_for_another_or_for_the_tally_and_none_is_miscounted(database):
    def session(**options):
        # Whatever had to wait for a lock would fail.
        settings = "-c lock_timeout=2s -c vitrina.scope=all -c vitrina.permissions={sales.read}"
        return psycopg.connect(database, options=settings, **options)

    def revenue():
        return reader.execute("select sum(revenue) from api_admin.sales").fetchone()[0]

    with session(autocommit=True) as reader, session() as slow, session() as counter:
        reader.execute(RESTAURANT)
        reader.execute(ORDER, [1])
        slow.execute(ORDER, [10])
        slow.execute(CANCEL)
        counter.execute(COUNT)
        reader.execute(ORDER, [100])
        assert revenue() == 10100
        slow.commit()
        assert revenue() == 11000
        counter.commit()
        assert revenue() == 11000
        reader.execute(COUNT)
        assert revenue() == 11000
        assert reader.execute("table reporting.changed_order").fetchall() == []
