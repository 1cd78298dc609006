"""A page that is open on a phone follows what has changed under it."""

import pytest
from playwright.sync_api import expect

from tests.access.people import PASSWORD, unique
from tests.browser.visitor import TOUCH
from tests.offices.test_people import button
from tests.servers import eventually

pytestmark = pytest.mark.deep

ORDER = """
    with placed as (
        insert into ordering.order (
            restaurant_id, service, total, currency, iiko_terminal_group_id, iiko_order_type_id,
            iiko_payment_type_id, payment_kind, payment_name, send_by, kitchen_status
        ) select %s, 'PICKUP', 1, 'RUB', id, id, id, 'CASH', 'Cash', now(), 'COMPLETED'
        from gen_random_uuid() id returning id
    )
    insert into ordering.contact (order_id, name, phone)
    select id, 'Аграфена', '+79125554433' from placed returning order_id as id
"""


def look_again(page):
    """As when the phone is unlocked after a while. Waiting for a poll would do too."""
    page.clock.fast_forward(6000)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")


def test_a_guests_contacts_leave_with_the_permission_or_the_account(
    visit, stack, admin, new_chain, sql
):
    chain = new_chain()
    manager = chain.owner.hire("FRANCHISE_MANAGER")
    lesser = admin.define_role("restaurant.read", is_for_franchisee=True)
    [order] = sql(ORDER, chain.restaurant_id)
    visitor = visit(stack, **TOUCH)
    visitor.page.clock.install()
    page = visitor.sign_in(manager).page

    def change(**changes):
        chain.owner.call("update_staff", user_id=manager.id, changes=changes)
        look_again(page)

    page.goto("/admin/orders")
    page.get_by_role("link", name=f"No. {order['id']}").tap()
    expect(page.locator('a[href="tel:+79125554433"]')).to_be_visible()
    with visitor.refused(403):
        change(roles=[lesser])
        expect(page.get_by_text("Your role does not include this page")).to_be_visible()
        button(page, "Sections").tap()
        links = page.get_by_role("dialog").get_by_role("link")
        expect(links.filter(has_text="Restaurants")).to_be_visible()
        expect(links.filter(has_text="Orders")).to_have_count(0)
        button(page, "Close").tap()
        expect(page.get_by_role("dialog")).to_have_count(0)
    assert "Аграфена" not in page.content()
    visitor.inspect("permission-gone")

    change(roles=["FRANCHISE_MANAGER"])
    expect(page.get_by_text("Аграфена")).to_be_visible()
    with visitor.refused(401):
        change(is_active=False)
        expect(page.get_by_text("Your session has ended")).to_be_visible()
        expect(page.get_by_text("Аграфена")).to_have_count(0)
        assert "+79125554433" not in page.content()
        # The page's other reads are still being refused, and would be heard after the test.
        page.goto("about:blank")


def test_a_dead_invitation_says_so_and_the_log_tells_of_the_demotion(visit, stack, admin):
    recruiter = admin.hire(admin.define_role("staff.read", "staff.write"))
    name = unique("Кадровик")
    admin.call("update_staff", user_id=recruiter.id, changes={"full_name": name})
    invited, dead = recruiter.invite(*recruiter.row("me")["roles"])
    admin.call("update_staff", user_id=recruiter.id, changes={"roles": ["VIEWER"]})

    visitor = visit(stack, **TOUCH)
    page = visitor.page
    with visitor.refused(410):
        page.goto(f"/admin/link#{dead}")
        expect(page.get_by_role("heading", name="This link no longer works")).to_be_visible()
    expect(page.get_by_label("New password")).to_have_count(0)
    visitor.inspect("dead-link")

    visitor.sign_in(admin)
    page.goto(f"/admin/staff?q={invited.email}")
    expect(page.locator("tbody .status")).to_have_text("Needs a link")
    expect(page.get_by_role("button", name="Actions:")).to_be_in_viewport()
    visitor.inspect("dead-invitation")
    page.goto(f"/admin/audit?person={admin.id}&kind=iam.admin_user")
    page.get_by_role("row").filter(has_text=name).get_by_label("Its history").first.tap()
    expect(page.locator("ins").filter(has_text="Viewer")).to_be_visible()
    visitor.inspect("persons-history")

    # The new link is opened in the tab that still shows the dead one.
    with visitor.refused(410):
        page.goto(f"/admin/link#{dead}")
        expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    page.goto(admin.call("issue_link", user_id=invited.id)["link"])
    expect(page.get_by_text(invited.email)).to_be_visible()
    page.get_by_label("New password").fill(PASSWORD)
    visitor.inspect("live-link")
    button(page, "Save and sign in").tap()
    expect(button(page, "Your account: Анна Иванова")).to_be_visible()


def test_an_accepted_import_reads_so_and_its_notice_is_settled(visit, stack, new_chain):
    chain = new_chain().open()
    held = chain.shrink()
    eventually(lambda: chain.owner.rows("notices", type="SUSPICIOUS_SHRINK"))
    visitor = visit(stack, **TOUCH).resume(chain.owner)
    page = visitor.page
    page.goto(f"/admin/runs/{held['id']}")
    button(page, "Accept the import").tap()
    button(page.get_by_role("dialog"), "Accept the import").tap()
    expect(page.get_by_text("Accepted by a person")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("main").locator(".status")).to_have_text("Accepted")
    expect(page.get_by_role("link", name="See what it changed")).to_be_visible()
    visitor.inspect("accepted-import")
    page.get_by_role("banner").get_by_role("button", name="Notifications").tap()
    notice = page.get_by_role("link", name="An import was held, and is no longer waiting")
    expect(notice).not_to_contain_text("Unread")
