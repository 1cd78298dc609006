"""From an empty system to a published menu, in the browser alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.access.people import PASSWORD, Person, result, unique
from tests.browser.visitor import TOUCH
from tests.servers import eventually, running_stack
from tests.simulator import harness

pytestmark = pytest.mark.deep


@pytest.fixture
def empty(iiko):
    """A new stack whose deployment has forgotten iiko's application."""
    with running_stack({"VITRINA_IIKO_URL": iiko.url, "no_proxy": "127.0.0.1"}) as stack:
        yield stack


# `visit` comes last, so that the browser closes before the stack that it polls stops.
def test_the_home_page_leads_from_the_key_to_a_published_menu(empty, iiko, visit):
    person = Person(empty.url, "admin", "first@example.com")
    empty.cli("admin", "create", person.email, env={"VITRINA_ADMIN_PASSWORD": PASSWORD})
    key = unique("planted-iiko-key")
    iiko.add_account(key, 2)
    iiko.set_picture(key, "Чизкейк")
    iiko.set_picture(key, "Тирамису", "dead")
    visitor = visit(empty, **TOUCH).sign_in(person)
    page = visitor.page
    step, dialog = page.locator('[aria-current="step"]'), page.get_by_role("dialog")

    def answer(button, label, text):
        step.get_by_role("button", name=button).tap()
        dialog.get_by_label(label).fill(text)
        dialog.get_by_role("button", name="Save").tap()
        expect(dialog).to_be_hidden()

    page.goto("/admin/")
    answer("Add a franchisee", "Name", "Пицца Плюс")
    answer("Add a legal entity", "Name", "ООО «Пицца Плюс»")
    answer("Enter the key", "API key", "a mistyped key")
    expect(step).to_contain_text("This server is not registered with iiko")
    visitor.inspect("setup-no-application")

    with (empty.home / "vitrina.env").open("a") as settings:
        settings.write(f"VITRINA_IIKO_APP_ID={harness.APP_ID}\n")
        settings.write(f"VITRINA_IIKO_CLIENT_SECRET={harness.SECRET}\n")
    empty.stop("worker")
    empty.start("worker")
    step.get_by_role("button", name="Test connection").tap()
    expect(step).to_contain_text("iiko refuses this key")
    answer("Replace the key", "API key", f" {key} ")

    iiko.fail(key, "/api/menu/v3/by_id", None, status=400)
    step.get_by_role("group", name="Центр").get_by_role("button", name="Open").tap()
    dialog.get_by_role("button", name="Open").tap()
    expect(step).to_contain_text("iiko rejected the request")
    expect(step).to_contain_text("The menu could not be fetched")
    visitor.inspect("setup-rejected")
    iiko.clear_faults(key)
    empty.cli("sync")

    step.get_by_role("button", name="Draft the catalog").tap()
    owner = person.sign_in().hire("FRANCHISE_OWNER", franchisee_id=person.row("franchisees")["id"])
    franchisee = visit(empty, **TOUCH).sign_in(owner)
    franchisee.page.goto("/admin/")
    expect(franchisee.page.locator('[aria-current="step"]')).to_contain_text(
        "guests see none of it"
    )
    franchisee.inspect("setup-awaiting-catalog")
    franchisee.page.close()
    expect(step).to_contain_text("1 draft is ready.")
    expect(step).to_contain_text("The picture's host answered 404.")
    visitor.inspect("setup-photos")

    step.get_by_role("link", name="Тирамису").tap()
    expect(page.get_by_text("iiko’s picture was not copied. The picture's host")).to_be_visible()
    iiko.set_picture(key, "Тирамису")
    empty.cli("sync")
    page.get_by_role("button", name="Copy from iiko").tap()
    expect(page.get_by_role("group", name="Picture 1")).to_be_visible()
    page.goto("/admin/")
    expect(step).to_contain_text("2 drafts are ready.")
    awaited = re.search(r"(\d+) drafts wait for a photo", step.inner_text())[1]
    step.get_by_role("button", name="Publish the drafts").tap()
    expect(dialog).to_contain_text("A guest could have it for nothing.")
    expect(dialog.locator("summary", has_text="main image")).to_contain_text(f"({awaited})")
    dialog.get_by_role("button", name="Close").tap()
    page.reload()
    expect(step).to_contain_text("The menu is ready: 2 products are on sale.")
    expect(step).to_contain_text("Guests see the menu, but cannot order.")
    expect(step.get_by_role("button", name="Set up")).to_be_visible()
    expect(step.get_by_role("button", name="Check the till")).to_be_visible()
    visitor.inspect("setup-done")
    expect(step.get_by_role("link", name="Open the site")).to_have_attribute("href", "/tsentr")

    def served():
        menu = result(Person(empty.url).get("/api/v1/menu", restaurant="tsentr"))
        return [product["name"] for product in menu["products"] if product["images"]]

    assert sorted(eventually(served)) == ["Тирамису", "Чизкейк"]
    step.get_by_role("button", name="Finish").tap()
    expect(page.get_by_role("link", name="Open restaurants")).to_have_text("Open restaurants 1")
    expect(page.get_by_text("Synchronisation with iiko is in order.")).to_be_visible()

    iiko.block_key(key, 401)
    empty.cli("sync")
    page.reload()
    expect(page.get_by_role("link", name="Behind iiko")).to_have_text("Behind iiko 1")
    expect(page.get_by_text("is in order")).to_have_count(0)
    visitor.inspect("home-refused")
    page.get_by_role("link", name="ООО «Пицца Плюс»").tap()
    expect(page.get_by_role("group", name="iiko", exact=True).get_by_role("status")).to_have_text(
        "Refused"
    )
