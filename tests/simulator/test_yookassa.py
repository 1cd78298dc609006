"""The simulated YooKassa is as strict as its documents."""

from contextlib import closing
from itertools import count
from uuid import uuid4

import httpx2
import pytest

from tests.servers import eventually
from vitrina.simulator.yookassa import Shop

HOUR, DAY = 3600, 86400
BACK = {"type": "redirect", "return_url": "http://127.0.0.1/orders/7"}
SHOP_IDS = count(1000)


def roubles(value):
    return {"value": value, "currency": "RUB"}


def receipt(*lines, **item):
    common = {"description": "Пицца", "vat_code": 11, "measure": "piece"}
    items = [common | {"quantity": n, "amount": roubles(price)} | item for n, price in lines]
    return {"customer": {"email": "guest@example.com"}, "items": items}


class Merchant(Shop):
    def __init__(self, control):
        super().__init__(control, str(next(SHOP_IDS)))
        self.configure(secret="secret")
        self.http = httpx2.Client(
            base_url=f"{control.url}/v3", auth=(self.id, "secret"), trust_env=False
        )

    def post(self, path, key=None, **body):
        return self.http.post(path, json=body, headers={"Idempotence-Key": key or str(uuid4())})

    def ask(self, key=None, **changes):
        body = {"amount": roubles("590.00"), "confirmation": BACK} | changes
        return self.post("/payments", key, **body)

    def new(self, **changes):
        return self.ask(**changes).raise_for_status().json()["id"]

    def paid(self, method=None, **changes):
        return self.pay(self.new(**changes), method)["id"]

    def read(self, id):
        return self.http.get(f"/payments/{id}").json()

    def refund(self, id, value, **more):
        return self.post("/refunds", payment_id=id, amount=roubles(value), **more)


@pytest.fixture
def shop(control):
    merchant = Merchant(control)
    with closing(merchant.http):
        yield merchant


def refusal(response):
    return response.status_code, response.json().get("parameter")


def test_a_request_outside_the_specification_is_refused_by_its_parameter(shop):
    cases = {
        "amount.value": {"amount": {"value": 590, "currency": "RUB"}},
        "amount.currency": {"amount": {"value": "590.00"}},
        "description": {"description": "я" * 129},
        "receipt": {"receipt": None},
        "metadata.order": {"metadata": {"order": 7}},
        "metadata": {"metadata": {str(n): "" for n in range(17)}},
        "confirmation.return_url": {"confirmation": {"type": "redirect", "return_url": "/orders"}},
        "capture": {"payment_method_data": {"type": "sbp"}},
        "captured": {"captured": True},
    }
    assert {name: refusal(shop.ask(**case)) for name, case in cases.items()} == {
        name: (400, name) for name in cases
    }
    assert refusal(shop.ask(amount=roubles("0.99"))) == (400, "amount.value")
    assert refusal(shop.http.post("/payments", json={})) == (400, "Idempotence-Key")
    assert refusal(shop.ask("k" * 65)) == (400, "Idempotence-Key")
    assert shop.http.get("/me", auth=(shop.id, "other")).status_code == 401
    assert shop.books().payments == []


def test_a_key_replays_its_reply_for_a_day_and_then_acts_anew(shop):
    first = shop.ask("key").json()
    shop.advance(DAY - HOUR)
    assert shop.ask("key").json() == first
    assert refusal(shop.ask("key", capture=True)) == (400, "Idempotence-Key")
    shop.advance(HOUR)
    assert shop.ask("key").json()["id"] != first["id"]


def test_only_a_hold_is_captured_or_cancelled(shop):
    link, taken, released = shop.new(), shop.paid(), shop.paid()
    assert shop.post(f"/payments/{taken}/capture").json()["status"] == "succeeded"
    assert shop.post(f"/payments/{released}/cancel").json()["status"] == "canceled"
    assert {
        shop.post(f"/payments/{id}/{action}").status_code
        for id in (link, taken, released)
        for action in ("capture", "cancel")
    } == {400}


def test_a_link_lasts_an_hour_and_a_hold_as_long_as_its_method_says(shop):
    ids = shop.new(), shop.paid("sberbank"), shop.paid("bank_card"), shop.paid("sbp", capture=True)
    shop.advance(6 * DAY)
    assert [
        (p["status"], p.get("cancellation_details", {}).get("reason")) for p in map(shop.read, ids)
    ] == [
        ("canceled", "expired_on_confirmation"),
        ("canceled", "expired_on_capture"),
        ("waiting_for_capture", None),
        ("succeeded", None),
    ]


def test_refunds_never_pass_the_payment_and_a_failed_one_frees_its_amount(shop):
    assert refusal(shop.refund(shop.paid(), "590.00")) == (400, "payment_id")
    id = shop.paid(capture=True)
    shop.configure(refund_after=HOUR, refund_outcome="insufficient_funds")
    assert shop.refund(id, "500.00").json()["status"] == "pending"
    assert refusal(shop.refund(id, "90.01")) == (400, "amount.value")
    shop.advance(HOUR)
    shop.configure(refund_after=0, refund_outcome="succeeded")
    shop.refund(id, "590.00").raise_for_status()
    assert [refund["status"] for refund in shop.books().refunds] == ["canceled", "succeeded"]
    assert shop.read(id)["refunded_amount"] == roubles("590.00")


def test_a_shop_with_a_till_takes_only_a_legal_receipt(shop):
    shop.configure(till="avanpost")
    whole = receipt((1, "590.00"))
    cases = {
        "receipt.items": receipt((3, "196.67")),
        "receipt.customer": whole | {"customer": {"phone": "79000000000"}},
        "receipt.items.1.amount": receipt((1, "590.00"), (1, "0.00")),
        "receipt.items.0.quantity": receipt((0.0625, "9440.00")),
        "receipt.items.0.vat_code": receipt((1, "590.00"), vat_code=13),
        "receipt.items.0.payment_mode": receipt((1, "590.00"), payment_mode="advance"),
    }
    assert refusal(shop.ask()) == (400, "receipt")
    assert {name: refusal(shop.ask(receipt=case)) for name, case in cases.items()} == {
        name: (400, name) for name in cases
    }


def test_a_sale_its_handover_and_its_refunds_each_get_a_receipt(shop):
    shop.configure(till="atol")
    sold = receipt((2, "295.00"))
    id = shop.paid(capture=True, receipt=sold)
    offset = [{"type": "prepayment", "amount": roubles("590.00")}]
    shop.post("/receipts", type="payment", payment_id=id, send=True, settlements=offset, **sold)
    assert refusal(shop.refund(id, "590.00", receipt=sold)) == (400, "receipt")
    assert refusal(shop.refund(id, "295.00")) == (400, "receipt")
    shop.refund(id, "295.00", receipt=receipt((1, "295.00")))
    assert [
        (r["type"], r["status"], r["settlements"][0]["type"], r["items"][0]["quantity"])
        for r in shop.http.get("/receipts", params={"payment_id": id}).json()["items"]
    ] == [
        ("refund", "succeeded", "cashless", 1),
        ("payment", "succeeded", "prepayment", 2),
        ("payment", "succeeded", "cashless", 2),
    ]


def test_a_list_is_filtered_and_read_by_its_cursor(shop):
    shop.new()
    shop.advance(60)
    ids = [shop.new() for _ in range(3)]
    query = {"created_at.gte": shop.read(ids[0])["created_at"], "limit": 2}
    first = shop.http.get("/payments", params=query).json()
    shop.new()
    last = shop.http.get("/payments", params=query | {"cursor": first["next_cursor"]}).json()
    assert [payment["id"] for payment in first["items"] + last["items"]] == ids[::-1]
    assert "next_cursor" not in last
    assert refusal(shop.http.get("/payments?metadata.order=7")) == (400, "metadata.order")


def test_a_500_may_come_before_or_after_the_work(shop):
    shop.fail("POST /payments", status=500)
    shop.fail("*", status=202, carried_out=True)
    assert (shop.ask("key").status_code, len(shop.books().payments)) == (500, 0)
    assert (shop.ask("key").json()["type"], len(shop.books().payments)) == ("processing", 1)
    assert [shop.ask("key").json()] == shop.books().payments


def test_notifications_are_lost_repeated_and_resent(shop, receiver):
    url, received = receiver
    shop.configure(notification_url=url, lose_notifications=1)
    id = shop.paid()
    shop.configure(lose_notifications=0, repeat_notifications=1)
    shop.post(f"/payments/{id}/capture")
    eventually(lambda: len(received) == 2)
    assert shop.resend(0) == "200"
    assert [body["event"].removeprefix("payment.") for _, body in received] == [
        "succeeded",
        "succeeded",
        "waiting_for_capture",
    ]


def test_the_page_pays_once_and_keeps_the_description_as_text(shop):
    payment = shop.ask(description="<b>Заказ</b>").json()
    link = payment["confirmation"]["confirmation_url"]
    page = shop.http.get(link).text
    assert "&lt;b&gt;Заказ" in page
    assert "button=sbp" not in page
    assert shop.http.post(f"{link}?button=sberbank").headers["location"] == BACK["return_url"]
    shop.http.post(f"{link}?button=decline")
    assert shop.read(payment["id"])["status"] == "waiting_for_capture"
