"""Staff, roles, the audit log and settings."""

import re

import pytest
from playwright.sync_api import expect

from tests.access.people import PASSWORD, unique
from tests.browser.visitor import MARKUP, PHONE

pytestmark = pytest.mark.deep


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def tick(page, label, checked=True):
    """A group's box follows its form a moment after the click, which `check` does not wait for."""
    page.get_by_label(label).click()
    expect(page.get_by_label(label)).to_be_checked(checked=checked)


def act_on(page, name, action):
    button(page, f"Actions: {name}").click()
    page.get_by_role("menuitem", name=action).click()


def take_link(page):
    link = page.get_by_role("textbox", name="Link", exact=True).input_value()
    button(page, "Done").click()
    return link


def test_an_owner_invites_a_manager_who_signs_in_and_is_deactivated(visit, stack, new_chain):
    owner = new_chain().owner
    visitor = visit(stack, viewport=PHONE, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.sign_in(owner).page
    page.goto("/admin/staff")
    button(page, "Invite").click()
    page.get_by_label("Full name").fill(MARKUP)
    page.get_by_label("E-mail", exact=True).fill(owner.email)
    tick(page, "Restaurant manager")
    with visitor.refused(409):
        button(page, "Create the link").click()
        expect(page.get_by_label("E-mail", exact=True)).to_have_attribute("aria-invalid", "true")
    visitor.inspect("invite")
    page.get_by_label("E-mail", exact=True).fill(f" {unique('Oleg')}@Example.com ")
    button(page, "Create the link").click()
    button(page, "Copy").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    visitor.inspect("invitation")
    lost = take_link(page)
    assert page.evaluate("navigator.clipboard.readText()") == lost
    row = page.get_by_role("row").filter(has_text=MARKUP)
    expect(row).to_contain_text("Invited")
    visitor.inspect("staff")

    act_on(page, MARKUP, "Renew the invitation")
    button(page, "Create the link").click()
    link = take_link(page)
    assert link != lost
    invitee = visit(stack).page
    invitee.goto(link)
    invitee.get_by_label("New password").fill(PASSWORD)
    button(invitee, "Save and sign in").click()
    expect(button(invitee, f"Your account: {MARKUP}")).to_be_visible()
    invitee.close()

    act_on(page, MARKUP, "Deactivate")
    button(page.get_by_role("dialog"), "Deactivate").click()
    expect(row).to_contain_text("Deactivated")
    assert owner.row("staff", full_name=MARKUP)["is_active"] is False
    act_on(page, MARKUP, "Reactivate")
    expect(row.locator(".status")).to_have_text("Active")

    # As Ant Design's growing text area does, which the content security policy alone would refuse.
    set_style = "(box) => { box.setAttribute('style', 'order: 7'); return box.style.order }"
    assert row.evaluate(set_style) == "7"


def test_a_custom_role_sees_only_its_pages_and_the_log_tells_of_it(visit, stack, admin):
    name = f"{unique('Ревизор')} {MARKUP}"
    visitor = visit(stack).sign_in(admin)
    page = visitor.page
    page.get_by_role("link", name="Roles").click()
    button(page, "New role").click()
    page.get_by_label("Name", exact=True).fill(name)
    tick(page, "See orders")
    visitor.inspect("role")
    button(page, "Save").click()
    card = page.locator("section").filter(has_text=name)
    button(card, "Edit").click()
    tick(page, "See orders", checked=False)
    tick(page, "Read the audit log")
    button(page, "Save").click()
    expect(card.get_by_role("listitem")).to_have_text(["Read the audit log"])
    expect(page.get_by_role("dialog")).to_have_count(0)
    visitor.inspect("roles")

    auditor = visit(stack).sign_in(admin.hire(admin.row("roles", name=name)["code"]))
    page = auditor.page
    links = page.get_by_role("navigation", name="Sections").get_by_role("link")
    expect(links).to_have_text(["Home", "Audit log", "Notifications"])
    links.nth(1).click()
    auditor.choose("Action", "Changed")
    auditor.choose("Made by", admin.email)
    entry = page.get_by_role("row").filter(has_text=name)
    expect(entry).to_have_count(1)
    expect(entry.locator("del")).to_have_text("See orders, with guests’ contacts")
    expect(entry.locator("ins")).to_have_text("Read the audit log")
    entry.get_by_role("link", name="Its history").click()
    expect(page.locator("tbody .status")).to_have_text(["Changed", "Added"])
    auditor.inspect("audit")
    page.get_by_label("To date").fill("2020-02-01")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing matches these filters")).to_be_visible()
    page.goto("/admin/staff")
    expect(page.get_by_text("Your role does not include this page")).to_be_visible()


def test_a_setting_is_refused_changed_and_restored(visit, stack, admin, sql):
    visitor = visit(stack, "ru-RU").sign_in(admin)
    page = visitor.page
    [task] = sql(
        """insert into platform.set_aside_message (queue, message, error)
           values ('events', '{"topic": "nothing"}', %s) returning id""",
        MARKUP,
    )
    page.get_by_role("link", name="Настройки").click()
    row = page.locator("form").filter(has_text="Долгий стоп")
    row.get_by_label("Долгий стоп").fill("400")
    with visitor.refused(422):
        button(row, "Сохранить").click()
        expect(row.get_by_role("alert")).to_have_text(re.compile("1 минута.*365 дней"))
    visitor.inspect("settings")
    row.get_by_label("Долгий стоп").fill("1,5")
    page.keyboard.press("Enter")
    expect(row.get_by_label("Долгий стоп")).to_have_value("36")
    expect(row).to_contain_text("часов")
    assert admin.row("settings", key="long_stop")["seconds"] == 36 * 3600
    button(row, "Вернуть исходное: 1 день").click()
    button(row, "Сохранить").click()
    expect(row.get_by_role("button")).to_have_count(0)
    assert admin.row("settings", key="long_stop")["seconds"] == 24 * 3600

    button(page.get_by_role("row").filter(has_text=MARKUP), "Повторить").click()
    expect(page.get_by_text("Снова в очереди")).to_be_visible()
    assert admin.rows("set_aside_messages", id=task["id"]) == []
