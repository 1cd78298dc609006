"""A backup is restored after guests have gone on paying."""

from contextlib import closing

import pytest

from tests.orders.guests import cake
from tests.orders.paying import open_shop, order_online, sees_money
from tests.servers import Stack, eventually
from tests.sync.chain import Database

BOOKS = """select concat_ws(' ', p.status, p.wanted, x.code) from payment.payment p
           join payment.shop s on s.id = p.shop_id
           left join payment.problem x on x.payment_id = p.id
           where s.account = %s order by p.amount"""


@pytest.mark.deep
def test_a_restore_leaves_no_payment_unattended_and_cooks_nothing_again(
    new_chain, guest, stack, tmp_path
):
    chain = new_chain()
    shop = open_shop(chain)

    def order(cakes, method="CARD"):
        return order_online(guest, chain.slug, cake(chain, cakes), payment_method=method)

    awaited = order(1)
    assert stack.cli("backup", tmp_path / "backup.zip").returncode == 0
    for paid in (awaited, order(2), order(3, "SBP")):
        shop.pay(paid["payment_url"])
        sees_money(guest, paid, "PAID")
    abandoned = order(4)
    eventually(lambda: len(chain.iiko.orders()) == 3)

    restored = Stack(tmp_path / "home", stack.extra_env)
    done = restored.cli("restore", tmp_path / "backup.zip")
    assert done.returncode == 0, done.stderr
    stack.stop("worker")
    try:
        with restored, closing(Database(restored.dsn)) as db:
            eventually(lambda: len(db.column(BOOKS, shop.id)) == 4)
            shop.pay(abandoned["payment_url"])
            settled = ["PAID KEEP", "PAID KEEP", "PAID HOLD NO_ORDER", "CANCELLED RETURN"]
            eventually(lambda: db.column(BOOKS, shop.id) == settled)
        assert [p["status"] for p in shop.books().payments] == ["succeeded"] * 3 + ["canceled"]
        assert (len(chain.iiko.orders()), shop.books().refunds) == (3, [])
    finally:
        stack.start("worker")
