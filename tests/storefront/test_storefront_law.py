"""Legal documents, consents, 18+ and a guest's phone, from head office to the kitchen."""

import re

import psycopg
import pytest
from playwright.sync_api import expect

from tests.browser.shop import add_to_cart, ask_for_code, button, owner, sign_in, simulator, tile
from tests.browser.visitor import MARKUP, TOUCH, press, tap
from tests.servers import eventually

__all__ = ["owner", "simulator"]

# Nothing else can take a published text back, and the demo's other tests tick no box.
UNPUBLISH = """
    set session_replication_role = replica;
    delete from customer.consent c using customer.document d
    where d.id = c.document_id and d.kind = 'CONSENT';
    delete from customer.document where kind = 'CONSENT'
"""


@pytest.fixture
def publish(demo, owner):
    def publish(kind, text):
        version = owner.row("legal_documents", kind=kind)["version"]
        owner.call("update_legal_document", kind=kind, version=version, text=text)
        version = owner.row("legal_documents", kind=kind)["version"]
        owner.call("publish_legal_document", kind=kind, version=version)

    yield publish
    with psycopg.connect(demo.dsn) as db:
        db.execute(UNPUBLISH)


def test_a_guest_agrees_confirms_their_age_and_hears_of_a_cancellation(
    visit, demo, owner, simulator, publish
):
    publish("CONSENT", "Первая редакция")
    visitor = visit(demo, "ru-RU", **TOUCH)
    page = visitor.page
    add_to_cart(page, "/tsentr/product/energetik")
    expect(tile(page, "Сидр яблочный")).to_contain_text("Онлайн не продаётся")
    expect(page.get_by_role("contentinfo")).to_contain_text("ООО «Витрина». ИНН 7700000016")
    expect(page.locator('footer a[href="tel:+74950000001"]')).to_be_visible()

    page.goto("/tsentr/checkout")
    consent = page.get_by_role("checkbox", name="Даю согласие")
    expect(consent).to_be_visible()
    expect(consent).not_to_be_checked()
    consent.tap()
    page.get_by_role("checkbox", name="Хочу получать").tap()
    code = ask_for_code(page)
    publish("CONSENT", MARKUP)
    page.get_by_label("Код из SMS").fill(code)
    with visitor.refused(422):
        tap(page, "Войти")
        expect(page.get_by_role("alert")).to_contain_text("Текст согласия изменился")
    expect(consent).not_to_be_checked()
    visitor.inspect("law-sign-in")
    consent.tap()
    sign_in(page, code)

    page.get_by_label("Имя").fill("Вера")
    page.get_by_role("checkbox", name="Мне есть 18").tap()
    publish("CONSENT", "Третья редакция")
    with visitor.refused(422):
        button(page, "Заказать").tap()
        expect(page.get_by_role("alert")).to_contain_text("отметьте согласие")
    expect(consent).to_be_visible()
    expect(consent).not_to_be_checked()
    visitor.inspect("law-checkout")
    consent.tap()
    button(page, "Заказать").tap()
    expect(page.get_by_text("понадобится документ")).to_be_visible()
    number = int(page.url.rsplit("/", 1)[1])
    order = eventually(lambda: (row := owner.row("orders", id=number))["kitchen_status"] and row)
    simulator("cancel", order=order["iiko_order_id"])
    [at_till] = [o for o in simulator("orders") if o["id"] == order["iiko_order_id"]]
    assert at_till["request"]["order"]["comment"].startswith("18+")
    eventually(lambda: owner.rows("orders", id=number, sms_status="SENT"))
    sms = simulator("messages", to=order["phone"])["SMS"][-1]["text"]
    assert re.fullmatch(rf"Заказ №{number} отменён\. Ресторан: \+7\d{{10}}", sms)

    page.goto("/tsentr/account")
    advertising = page.get_by_role("checkbox", name="Хочу получать")
    expect(advertising).to_be_checked()
    advertising.tap()
    expect(advertising).not_to_be_checked()
    phone = page.get_by_role("heading", name="+7")
    former = phone.inner_text()
    tap(page, "Сменить номер")
    code = ask_for_code(page)
    visitor.inspect("law-new-phone")
    sign_in(page, code)
    expect(phone).not_to_have_text(former)
    page.get_by_text("История", exact=True).tap()
    visitor.inspect("law-account")
    history = owner.call("find_consents", phone=order["phone"])
    assert [(c["kind"], c["version"], c["is_given"], c["occasion"]) for c in history] == [
        ("ADVERTISING_CONSENT", 1, False, "PROFILE"),
        ("CONSENT", 3, True, "ORDER"),
        ("ADVERTISING_CONSENT", 1, True, "SIGN_IN"),
        ("CONSENT", 2, True, "SIGN_IN"),
    ]

    page.goto("/documents/consent?version=2")
    expect(page.get_by_role("article")).to_have_text(MARKUP)
    visitor.inspect("law-document")


@pytest.mark.deep
def test_head_office_publishes_a_text_and_proves_a_consent(visit, demo, owner, publish):
    publish("CONSENT", "Первая редакция")
    guest = visit(demo, **TOUCH)
    guest.page.goto("/tsentr/account")
    guest.page.get_by_role("checkbox", name="I consent").tap()
    guest.inspect("law-sign-in")
    sign_in(guest.page)
    phone = guest.page.get_by_role("heading", name="+7").inner_text()

    password = re.search(r"Administrator +\S+ +(\S+)", demo.output)[1]
    visitor = visit(demo).sign_in(owner, password)
    page = visitor.page
    page.get_by_role("link", name="Legal documents").click()
    section = page.locator("section", has_text="Consent to data processing")
    press(section, "Edit")
    page.get_by_label("Text", exact=True).fill("Вторая редакция")
    visitor.inspect("law-draft")
    press(page, "Save the draft")
    expect(page.get_by_role("dialog")).to_be_hidden()
    visitor.inspect("law-documents")
    press(section, "Publish")
    press(page.get_by_role("dialog"), "Publish")
    expect(section).to_contain_text("Version 2 of")

    page.get_by_role("link", name="Consents").click()
    page.get_by_label("Guest’s phone").fill(phone)
    press(page, "Find")
    expect(page.get_by_role("listitem").filter(has_text="version 1")).to_contain_text(
        "Given on signing in"
    )
    visitor.inspect("law-consents")
