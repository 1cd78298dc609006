import re

import pytest
from playwright.sync_api import expect

from tests.access.people import PASSWORD
from tests.browser.visitor import PHONE, press
from vitrina.stack.home import read_state

EXPIRE = "sessionStorage.removeItem('vitrina.token')"


@pytest.fixture
def editor(admin):
    return admin.hire("CONTENT_MANAGER")


def start_typing(page):
    page.get_by_role("button", name="Change password").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("a new long password")


def test_a_wrong_password_is_explained_in_the_readers_language(visit, stack, editor):
    visitor = visit(stack, "ru-RU", PHONE)
    page = visitor.page
    page.goto("/admin/")
    page.get_by_label("Эл. почта").fill(editor.email)
    page.get_by_label("Пароль").fill("not the password")
    with visitor.refused(401):
        page.get_by_role("button", name="Войти").click()
        expect(page.get_by_role("alert")).to_have_text(re.compile("пароль"))
    visitor.inspect("sign-in")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_label("E-mail")).to_have_value(editor.email)
    with visitor.refused(401):
        press(page, "Sign in")
        expect(page.get_by_role("alert")).to_have_text("The e-mail or password is wrong.")


def test_tabs_whose_tokens_expire_together_keep_their_session(visit, stack, editor):
    visitor = visit(stack).sign_in(editor)
    visitor.inspect("account")
    tabs = [visitor.page, visitor.context.new_page(), visitor.context.new_page()]
    for tab in tabs:
        tab.goto("/admin/account")
        expect(tab.get_by_text("This one")).to_be_visible()
    start_typing(visitor.page)
    for tab in tabs:
        tab.evaluate(EXPIRE)
    for tab in tabs[1:]:
        tab.evaluate("setTimeout(() => location.reload())")
    visitor.page.get_by_role("button", name="Save").click()
    expect(visitor.page.get_by_text("The password has been changed")).to_be_visible()
    for tab in tabs:
        expect(tab.get_by_text("This one")).to_be_visible()
    editor.elsewhere().sign_in("a new long password")


def test_a_token_that_the_server_calls_expired_costs_no_input(visit, stack, editor, sql):
    visitor = visit(stack).sign_in(editor)
    start_typing(visitor.page)
    [old] = sql(
        "select set_config('app.settings.jwt_secret', %s, true), platform.sign_jwt(%s) as token",
        read_state(stack.home, "up").jwt_secret,
        '{"exp": 1}',
    )
    visitor.page.evaluate(
        """(value) => sessionStorage.setItem('vitrina.token',
            JSON.stringify({...JSON.parse(sessionStorage.getItem('vitrina.token')), value}))""",
        old["token"],
    )
    with visitor.refused(401), visitor.page.expect_response("**/change_password") as first:
        visitor.page.get_by_role("button", name="Save").click()
        expect(visitor.page.get_by_text("The password has been changed")).to_be_visible()
    assert first.value.json()["code"] == "TOKEN_EXPIRED"


def test_an_ended_session_asks_for_the_password_and_then_saves(visit, stack, editor):
    visitor = visit(stack).sign_in(editor)
    page = visitor.page
    start_typing(page)
    dialog = page.get_by_role("dialog", name="Your session has ended")
    with visitor.refused(401):
        editor.call("end_session", session_id=editor.row("sessions", is_current=False)["id"])
        page.get_by_role("button", name="Save").click()
        expect(dialog).to_be_visible()
    # Save is still waiting.
    visitor.inspect("session-ended", busy=1)
    dialog.get_by_label("Password").fill(PASSWORD)
    dialog.get_by_role("button", name="Sign in").click()
    expect(page.get_by_text("The password has been changed")).to_be_visible()


def test_signing_out_reaches_every_tab(visit, stack, editor):
    visitor = visit(stack).sign_in(editor)
    other = visitor.context.new_page()
    other.goto("/admin/account")
    start_typing(other)
    visitor.page.get_by_role("button", name="Your account").click()
    visitor.page.get_by_role("menuitem", name="Sign out").click()
    expect(visitor.page.get_by_role("heading", name="Sign in to Vitrina")).to_be_visible()
    expect(other.get_by_role("dialog", name="Your session has ended")).to_be_visible()
    expect(other.get_by_label("New password")).to_have_value("a new long password")
    assert len(editor.rows("sessions")) == 1


def test_the_page_runs_no_script_or_style_but_its_own(visit, stack):
    visitor = visit(stack)
    visitor.page.goto("/admin/")
    visitor.page.evaluate(
        """document.body.insertAdjacentHTML('beforeend',
            '<style>body {display: none}</style><img src="data:," onerror="window.ran = 1">')"""
    )
    expect(visitor.page.get_by_role("heading")).to_be_visible()
    assert visitor.page.evaluate("window.ran") is None
    assert all("Content Security Policy" in complaint for complaint in visitor.complaints)
    assert len(visitor.complaints) == 2
    visitor.complaints.clear()
