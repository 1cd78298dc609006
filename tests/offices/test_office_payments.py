"""A guest gives an e-mail for the receipt, and staff refund a line and read the books."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.shop import add_to_cart, button, owner, sign_in, simulator
from tests.browser.visitor import DESKTOP, MARKUP, TOUCH, tap
from tests.servers import eventually
from tests.storefront.test_storefront_payment import at_the_till, money, order_id
from vitrina.demo.shop import SHOP_ID
from vitrina.simulator.control import Control
from vitrina.simulator.yookassa import Shop

__all__ = ["owner", "simulator"]

WORDS = {
    "en-GB": {
        "email": "E-mail for the receipt", "name": "Name", "go": "Go to payment",
        "card": "Pay by card", "refund": "Refund", "some": "Some lines", "reason": "Reason",
        "sum": r"^Refund \W*\d", "failed": "A receipt is not issued", "export": "Export to CSV",
        "dismiss": "Mark as dealt with", "note": "What was done", "save": "Save",
        "compare": "Compare now", "compared": "Compared on", "set up": "Set receipts up",
        "stopped": "Online payment is not offered", "two receipts": "Two receipts",
        "waits": "1 problem with payments",
    },
    "ru-RU": {
        "email": "Почта для чека", "name": "Имя", "go": "Перейти к оплате",
        "card": "Оплатить картой", "refund": "Оформить возврат", "some": "Отдельные позиции",
        "reason": "Причина", "sum": r"^Вернуть \d", "failed": "Не выдан чек",
        "export": "Выгрузить в CSV", "dismiss": "Отметить решённым", "note": "Что сделано",
        "save": "Сохранить", "compare": "Сверить сейчас", "compared": "Сверено",
        "set up": "Настроить чеки", "stopped": "Онлайн-оплата не работает",
        "two receipts": "Два чека", "waits": "проблем с платежами: 1",
    },
}  # fmt: skip


@pytest.fixture
def shop(demo, owner):
    """The demo's shop, issuing receipts through YooKassa's own till."""
    [entity] = owner.rows("legal_entities")

    def issue_by(till):
        shop.configure(till=till, receipt_outcome="succeeded")
        owner.call("configure_receipts", legal_entity_id=entity["id"], changes={})
        eventually(lambda: owner.row("receipt_settings")["needs_email"] == bool(till))
        eventually(lambda: offers_email() == bool(till))

    def offers_email():
        terms = owner.row("/api/v1/order_terms", restaurant="tsentr")
        return any(way.get("needs_email") for way in terms["payment_types"])

    with closing(Control(demo.saved["VITRINA_YOOKASSA_URL"])) as control:
        shop = Shop(control, SHOP_ID)
        issue_by("avanpost")
        yield shop
        issue_by(None)


@pytest.mark.deep
@pytest.mark.parametrize(
    ("office", "locale", "screen"),
    [("admin", "en-GB", {"viewport": DESKTOP}), ("franchise", "ru-RU", TOUCH)],
)
def test_a_line_is_refunded_and_its_failed_receipt_is_dealt_with(
    visit, demo, owner, simulator, shop, office, locale, screen
):
    say, guest = WORDS[locale], visit(demo, locale, **TOUCH)
    for product in ("syrniki", "borshch"):
        add_to_cart(guest.page, f"/tsentr/product/{product}")
    guest.page.goto("/tsentr/checkout")
    sign_in(guest.page)
    guest.page.get_by_label(say["name"], exact=True).fill("Борис")
    guest.page.get_by_role("radio", name=re.compile("^(Card|Карта)")).tap()
    guest.page.get_by_label(say["email"]).fill("boris")
    with guest.refused(422):
        button(guest.page, say["go"]).tap()
        expect(guest.page.get_by_label(say["email"])).to_have_attribute("aria-invalid", "true")
    guest.inspect("site-checkout-email")
    guest.page.get_by_label(say["email"]).fill(" Boris@Example.com")
    button(guest.page, say["go"]).tap()
    expect(button(guest.page, say["card"])).to_be_visible()
    guest.inspect("simulator-payment")
    tap(guest.page, say["card"])
    expect(money(guest.page)).to_be_visible()
    [cooked] = eventually(lambda: [o for o in at_the_till(simulator, guest.page) if o["status"]])
    simulator("advance", order=cooked["id"], to="Closed")
    number = order_id(guest.page)
    guest.page.close()
    eventually(lambda: owner.row("payments", order_id=number)["receipts"][-1]["kind"] == "CLOSING")
    eventually(lambda: "prepayment" in str(shop.books().receipts[-1]["settlements"]))
    assert shop.books().receipts[-1]["customer"] == {"email": "boris@example.com"}

    shop.configure(receipt_outcome="canceled")
    staff, franchisee = visit(demo, locale, **screen), owner.row("legal_entities")["franchisee_id"]
    if office == "admin":
        staff.sign_in(owner, re.search(r"Administrator +\S+ +(\S+)", demo.output)[1])
    else:
        staff.sign_in(owner.hire("FRANCHISE_OWNER", franchisee_id=franchisee))
    page, dialog = staff.page, staff.page.get_by_role("dialog")
    page.goto(f"/admin/orders/{number}")
    button(page, say["refund"]).click()
    dialog.get_by_label(say["some"]).click()
    dialog.get_by_label("Сырники").fill("2")
    expect(dialog.get_by_role("alert")).to_contain_text("Сырники")
    dialog.get_by_label("Сырники").fill("1")
    dialog.get_by_label(say["reason"]).fill(f"={MARKUP}")
    expect(button(dialog, re.compile(say["sum"]))).to_be_visible()
    staff.inspect("order-refund")
    button(dialog, re.compile(say["sum"])).dblclick()
    expect(page.get_by_text(say["failed"])).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text(MARKUP)
    staff.inspect("order-refunded")
    [refund] = owner.row("payments", order_id=number)["refunds"]

    page.goto("/admin/")
    page.get_by_role("listitem").filter(has_text=say["waits"]).get_by_role("link").click()
    button(page, say["compare"]).click()
    expect(page.get_by_text(say["compared"])).to_be_visible()
    staff.inspect("payments")
    with page.expect_download() as download:
        button(page, say["export"]).click()
    last = Path(download.value.path()).read_text().splitlines()[-1]
    assert f"-{refund['amount'] // 100}" in last
    assert "\"'=<img" in last
    button(page, say["dismiss"]).click()
    dialog.get_by_label(say["note"]).fill("Issued by hand")
    button(dialog, say["save"]).click()
    expect(page.get_by_text(say["failed"])).to_be_hidden()

    page.goto(f"/admin/franchisees/{franchisee}" if office == "admin" else "/admin/legal-entities")
    expect(button(page, say["set up"])).to_be_visible()
    staff.inspect("legal-entity-receipts")
    button(page, say["set up"]).click()
    staff.inspect("receipt-settings")

    entity = {"legal_entity_id": owner.row("legal_entities")["id"]}
    owner.call("configure_receipts", **entity, changes={"issuer": "TILL"})
    try:
        page.goto(f"/admin/restaurants/{owner.row('restaurants', slug='tsentr')['id']}")
        for words in ("stopped", "two receipts"):
            expect(page.get_by_text(say[words], exact=True)).to_be_visible()
        staff.inspect("online-payment-off")
    finally:
        owner.call("configure_receipts", **entity, changes={"issuer": None})
