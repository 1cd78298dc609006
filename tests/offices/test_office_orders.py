"""Orders as staff see them, and how staff are told."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import MARKUP, PHONE
from tests.messages.chats import control, received
from tests.offices.test_people import button
from tests.orders.guests import CREATE, Guest
from tests.servers import eventually


def test_an_owner_turns_ordering_on_follows_orders_and_pauses(
    visit, stack, iiko, admin, new_pizzeria
):
    pizzeria = new_pizzeria().publish()
    owner = pizzeria.chain.owner
    slug = owner.row("restaurants")["slug"]
    guest = Guest(stack.url, iiko.url, f"+7912{secrets.randbelow(10**7):07}")
    visitor = visit(stack, viewport=PHONE).resume(owner)
    page = visitor.page
    page.goto("/admin/orders/restaurants")
    button(page, "Set up").click()
    page.get_by_label("Take orders from the site").click()
    button(page, "Save").click()
    expect(page.get_by_label("Банковские карты")).to_be_checked()
    expect(page.get_by_label("Яндекс Еда")).not_to_be_checked()
    visitor.inspect("ordering-payments")
    page.get_by_label("Банковские карты").click()
    button(page, "Done").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert "Банковские карты" not in [each["name"] for each in guest.terms(slug)["payment_types"]]
    button(page, "Set up").click()
    expect(page.get_by_label("iiko’s order type for pickup")).to_be_attached()
    expect(page.get_by_label("Marketing source")).to_be_attached()
    visitor.inspect("ordering-settings")
    button(page, "Cancel").click()

    with page.expect_response(re.compile(r"/v1/orders\?.*order=id.desc")) as listed:
        page.get_by_role("link", name="Orders", exact=True).click()
    # The list is polled, so it must not count every order.
    assert listed.value.headers["content-range"].endswith("/*")
    expect(page.get_by_text("No orders yet")).to_be_visible()
    lines = [{"variant_id": pizzeria.product("Морс")["variant_ids"][0], "quantity": 20}]
    near = {"street": "Покровка", "house": "5", "flat": "12"}
    served = guest.order(slug, lines, service="COURIER", address=near, comment=MARKUP)
    guest.sees(served, "ACCEPTED")
    iiko.fail(pizzeria.chain.key, CREATE, status=400, body='{"errorDescription": "Не сегодня"}')
    failed = guest.order(slug, lines, name="Пётр")
    eventually(lambda: owner.rows("orders", is_flagged="true"))
    # The list follows by itself.
    expect(page.locator("tbody .status")).to_have_text(["Failed", "Accepted"])
    page.get_by_role("searchbox").fill("петр")
    expect(page.locator("tbody .status")).to_have_text(["Failed"])
    page.get_by_role("searchbox").fill(f"8 ({guest.phone[2:5]}) {guest.phone[5:]}")
    eventually(lambda: admin.rows("audit_log", action="FIND_ORDERS"))
    expect(page).to_have_url(re.compile(r"/orders\?search=\d{13}$"))
    page.get_by_role("link", name=f"No. {served['id']}").click()
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("searchbox")).to_have_value(re.compile(guest.phone[5:]))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("1 order needs a look")
    visitor.inspect("orders")
    page.get_by_role("link", name=f"No. {served['id']}").click()
    for text in (MARKUP, "Покровка, 5, flat 12", "20 ×", "Морс, 0,5 л"):
        expect(page.get_by_role("main")).to_contain_text(text)
    expect(page.locator(".order-history li")).to_contain_text(["Placed", "Accepted"])
    visitor.inspect("order")
    page.get_by_role("link", name="Vitrina").click()
    expect(page.get_by_role("listitem").filter(has_text="1 order needs")).to_be_visible()

    button(page, "Sections").click()
    expect(page.get_by_role("dialog").get_by_role("link", name="Orders 1")).to_be_visible()
    page.get_by_role("dialog").get_by_role("link", name="Notifications").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text("An order failed")).to_be_visible()
    visitor.inspect("notices")
    button(page, "Notifications: 1 unread").click()
    visitor.inspect("bell")
    page.get_by_role("dialog").get_by_role("link", name="An order failed").click()
    expect(page.get_by_role("heading", name=f"Order {failed['id']}")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("system refused the order")
    expect(button(page, "Notifications")).to_be_visible()
    assert owner.rows("orders", is_flagged="true") == []
    history = owner.row("orders", id=failed["id"])["history"]
    assert [step["status"] for step in history] == ["SENDING", "FAILED"]

    page.goto("/admin/orders/restaurants")
    button(page, "Pause").click()
    page.get_by_label("2 h", exact=True).check()
    visitor.inspect("pause")
    button(page.get_by_role("dialog"), "Pause").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert guest.terms(slug)["reason"] == "PAUSED"
    visitor.inspect("ordering")
    button(page, "Resume").click()
    expect(page.get_by_text("Taking orders")).to_be_visible()

    button(page, "Set up").click()
    page.get_by_label("Банковские карты").click()
    expect(page.get_by_label("Least notice")).to_be_hidden()
    page.get_by_text("Advanced", exact=True).click()
    visitor.choose("Marketing source", "Сайт")
    visitor.inspect("ordering-advanced")
    page.get_by_label("At set hours").click()
    expect(page.get_by_role("button", name="Add a period")).to_be_visible()
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    saved = owner.row("order_settings")
    assert saved["folded_fields"] == ["till_adds_fee", "lead_minutes", "slot_cap"]
    assert saved["payment_type_ids"] is None, "the usual ones again"
    assert {"id": saved["marketing_source_id"], "name": "Сайт"} in saved["iiko_marketing_sources"]
    assert saved["hours"] == [{"days": [1, 2, 3, 4, 5, 6, 7], "from": "10:00", "to": "22:00"}]


@pytest.mark.deep
def test_a_chat_is_linked_tuned_tested_and_unlinked(visit, stack, iiko, admin):
    editor = admin.hire("CONTENT_MANAGER")
    eventually(lambda: editor.row("messengers", provider="TELEGRAM")["status"] == "READY")
    visitor = visit(stack).resume(editor)
    page = visitor.page
    page.goto("/admin/notifications/chats")
    button(page, "Link Telegram").click()
    code = page.get_by_role("textbox", name="Code").input_value()
    visitor.inspect("link-chat")
    address = 10**6 + editor.id
    control(iiko, "say", provider="TELEGRAM", text=code, chat=address, title=MARKUP)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()

    expect(page.get_by_role("checkbox")).to_have_count(4)
    page.get_by_label("Incidents").click()
    expect(page.locator('[aria-busy="true"]')).to_have_count(0)
    page.get_by_label("Русский", exact=True).click()
    chat = eventually(lambda: editor.rows("chats", language="ru"))[0]
    topics = ["BACKUPS", "CLOSURES", "FAILED_ORDERS", "HELD_IMPORTS", "LAUNCHES", "STALE_DATA"]
    assert sorted(chat["topics"]) == topics
    button(page, "Send a test").click()
    expect(page.get_by_text("Sent", exact=True)).to_be_visible()
    visitor.inspect("chats")

    page.get_by_role("link", name="Delivery record").click()
    row = page.get_by_role("row").filter(has_text=MARKUP).filter(has_text="A test")
    row.get_by_text("A test").click()
    expect(row).to_contain_text(received(iiko, "TELEGRAM", address)[-1])
    visitor.inspect("messages")
    page.get_by_role("link", name="Chats").click()
    button(page, "Unlink").click()
    button(page.get_by_role("dialog"), "Unlink").click()
    expect(page.get_by_role("heading", name=MARKUP)).to_have_count(0)
    assert editor.rows("chats") == []
