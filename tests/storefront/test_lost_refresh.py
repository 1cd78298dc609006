"""A refresh whose reply never reaches the phone."""

import httpx2
from playwright.sync_api import Page, Route, expect

from tests.browser.shop import button, sign_in
from tests.browser.visitor import TOUCH


def lose_next_refresh(page: Page) -> list[int]:
    """The server gets the request, and the browser neither the reply nor its cookie."""
    statuses = []

    def lose(route: Route) -> None:
        cookie = {"Cookie": route.request.all_headers()["cookie"]}
        reply = httpx2.post(route.request.url, json={}, headers=cookie, trust_env=False)
        statuses.append(reply.status_code)
        route.fulfill(status=503, body="")

    page.route("**/rpc/refresh", lose, times=1)
    return statuses


def test_a_guest_stays_signed_in(visit, demo):
    visitor = visit(demo, **TOUCH)
    page = visitor.page
    page.goto("/tsentr/account")
    sign_in(page)
    lost = lose_next_refresh(page)
    with visitor.refused(503):
        page.reload()
        expect(button(page, "Delete account")).to_be_visible()
    assert lost == [200]


def test_staff_stay_signed_in(visit, stack, admin):
    visitor = visit(stack, **TOUCH).sign_in(admin.hire("VIEWER"))
    page = visitor.page
    page.evaluate("sessionStorage.clear()")
    lost = lose_next_refresh(page)
    with visitor.refused(503):
        page.goto("/admin/notifications/chats")
        expect(page.get_by_text("Alerts in a messenger")).to_be_visible()
    assert lost == [200]
