"""A guest as head office sees them: found, exported, blocked and erased."""

import json
import re

import pytest
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from tests.access.people import Person
from tests.browser.shop import add_to_cart, ask_for_code, button, owner, sign_in
from tests.browser.visitor import TOUCH, press, tap

__all__ = ["owner"]

FORMULA = "=1+1 <b>&amp;</b>"
REGULAR = "8 (900) 000-00-01"


def arrive(visit, demo, title, **options):
    email, password = re.search(rf"{title} +(\S+) +(\S+)", demo.output).groups()
    office = "franchise" if "Franchise" in title else "admin"
    return visit(demo, **options).sign_in(Person(demo.url, office, email), password)


def download(page, name):
    with page.expect_download() as saved:
        press(page, name)
    return saved.value.path()


def test_a_guest_is_found_from_an_order_exported_blocked_and_erased(visit, demo, owner):
    guest = visit(demo, "ru-RU", **TOUCH)
    shop = guest.page
    add_to_cart(shop, "/tsentr/product/kola")
    shop.goto("/tsentr/checkout")
    shop.get_by_role("checkbox", name="Хочу получать").tap()
    sign_in(shop, ask_for_code(shop))
    shop.get_by_label("Имя").fill(FORMULA)
    button(shop, "Заказать").tap()
    shop.wait_for_url(re.compile(r"/orders/\d+"))
    order = owner.row("orders", id=int(shop.url.rsplit("/", 1)[1]))
    phone = order["phone"]

    staff = arrive(visit, demo, "Administrator")
    page = staff.page
    page.get_by_role("link", name="Guest segments").click()
    for segment in ("New", "Regular", "Lapsed"):
        section = page.locator("section").filter(has=page.get_by_role("heading", name=segment))
        expect(section.get_by_role("status")).to_have_text(re.compile(r"[1-9]\d* guests? as of"))
    staff.inspect("guest-segments")
    with download(page, "Export: New").open("rb") as file:
        rows = CalamineWorkbook.from_filelike(file).get_sheet_by_index(0).to_python()
    assert [phone, FORMULA] in [row[:2] for row in rows]

    page.goto(f"/admin/orders/{order['id']}")
    page.get_by_role("link", name="All about this guest").click()
    expect(page.get_by_text("The guest has agreed to advertising.")).to_be_visible()
    held = json.loads(download(page, "Download all data").read_text())
    [contact] = next(s["rows"] for s in held["sections"] if s["table"] == "ordering.contact")
    assert (contact["name"], contact["phone"]) == (FORMULA, phone)
    press(page, "Block")
    page.get_by_label("Reason").fill("Never opens the door")
    press(page.get_by_role("dialog"), "Block")
    expect(page.get_by_role("alert")).to_contain_text("Never opens the door")
    expect(page.get_by_role("dialog")).to_have_count(0)
    staff.inspect("guest")

    add_to_cart(shop, "/tsentr/product/kola")
    shop.goto("/tsentr/checkout")
    expect(shop.get_by_role("alert").filter(has_text="заблокированы")).to_be_visible()
    expect(shop.get_by_text("Заказы с этого номера заблокированы.")).to_be_visible()
    guest.inspect("blocked-checkout")

    press(page, "Erase")
    press(page.get_by_role("dialog"), "Erase for good")
    expect(page.get_by_text("This guest has been erased")).to_be_visible()
    assert owner.call("find_guest", phone=phone)["block"]["reason"] == "Never opens the door"


@pytest.mark.deep
def test_on_a_phone_in_russian_in_both_offices(visit, demo):
    staff = arrive(visit, demo, "Administrator", locale="ru-RU", **TOUCH)
    page = staff.page
    page.goto("/admin/segments")
    expect(page.get_by_role("heading", name="Постоянные")).to_be_visible()
    staff.inspect("guest-segments")
    page.goto("/admin/guests")
    page.get_by_label("Телефон гостя").fill("8 912 000 00 00")
    tap(page, "Найти")
    tap(page, "Заблокировать")
    page.get_by_label("Причина").fill("Ложные заказы")
    staff.inspect("guest-block")
    tap(page.get_by_role("dialog"), "Заблокировать")
    expect(page.get_by_role("dialog")).to_have_count(0)
    staff.inspect("guest-search")

    guest = visit(demo, **TOUCH)
    guest.page.goto("/tsentr/account")
    guest.page.get_by_label("Phone", exact=True).fill("9120000000")
    with guest.refused(403):
        guest.page.keyboard.press("Enter")
        expect(guest.page.get_by_role("alert")).to_contain_text("has been blocked")
    guest.inspect("blocked-sign-in")
    assert demo.cli("guests", "unblock", "89120000000").stdout == "The phone is unblocked.\n"

    page.get_by_label("Телефон гостя").fill(REGULAR)
    tap(page, "Найти")
    expect(page.get_by_text("Постоянные")).to_be_visible()
    staff.inspect("guest")
    tap(page, "Удалить данные")
    staff.inspect("guest-erase")
    page.goto("/admin/audit?kind=customer.customer")
    expect(page.get_by_text("Поиск по телефону").first).to_be_visible()
    staff.inspect("guest-audit")

    franchisee = arrive(visit, demo, "Franchise owner")
    franchisee.page.goto("/admin/guests")
    franchisee.page.get_by_label("Guest’s phone").fill(REGULAR)
    press(franchisee.page, "Find")
    expect(franchisee.page.get_by_text("In your restaurants only")).to_be_visible()
    expect(franchisee.page.get_by_role("main").get_by_role("button")).to_have_count(0)
    franchisee.inspect("own-guest")


@pytest.mark.deep
def test_the_commands_block_hand_over_and_erase(demo):
    phone = "+79000000035"
    assert demo.cli("guests", "block", phone, "--reason", "Pranks").returncode == 0
    assert demo.cli("guests", "erase", "8 900 000-00-35", "--yes").returncode == 0
    held = json.loads(demo.cli("guests", "data", phone).stdout)
    rows = {section["table"]: section["rows"] for section in held["sections"]}
    assert [row["phone"] for row in rows["customer.customer"]] == [None]
    assert [row["reason"] for row in rows["customer.block"]] == ["Pranks"]
    again = demo.cli("guests", "erase", phone, "--yes")
    assert (again.returncode, again.stderr) == (1, "No account has this phone.\n")
