"""Forms by touch on a phone: what a field shows is saved, once, and over nobody's edit."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

import httpx2
import pytest
from playwright.sync_api import expect

from tests.access.people import unique
from tests.browser.visitor import TOUCH, tap
from tests.media import drawn
from tests.servers import eventually

pytestmark = pytest.mark.deep

ZONE = "Asia/Yekaterinburg"


@pytest.fixture(scope="module")
def shop(new_pizzeria):
    return new_pizzeria().publish()


@pytest.fixture
def phone(visit, stack, admin):
    return visit(stack, timezone_id=ZONE, **TOUCH).resume(admin)


def type_in(field, text):
    field.tap()
    field.press("Control+a")
    field.press_sequentially(text)


def pick(page, field, option):
    field.tap()
    page.locator(".ant-select-dropdown:visible").get_by_role("option", name=option).tap()


def lose_reply(visitor, place, call, button):
    """The server gets the call, and the phone a proxy's error page."""

    def lose(route):
        asked = route.request
        reply = httpx2.post(
            asked.url, content=asked.post_data_buffer, headers=asked.headers, trust_env=False
        )
        assert reply.is_success, reply.text
        route.fulfill(status=503, body="")

    visitor.page.route(f"**/rpc/{call}", lose, times=1)
    with visitor.refused(503):
        tap(place, button)
        expect(visitor.page.get_by_text("The service is unavailable")).to_be_visible()


def test_hours_are_saved_as_shown_and_beside_a_colleagues_edit(phone, admin, shop):
    page, dialog = phone.page, phone.page.get_by_role("dialog").last
    where = {"restaurant_id": shop.chain.restaurant_id}
    page.goto(f"/admin/restaurants/{shop.chain.restaurant_id}")
    until = dialog.get_by_role("combobox", name="Until")

    def save():
        tap(dialog, "Save")
        expect(page.get_by_role("dialog")).to_have_count(0)
        [period] = admin.row("order_settings", **where)["hours"]
        return period["from"], period["to"]

    tap(page, "Set up")
    dialog.get_by_label("At set hours").tap()
    pick(page, until, "18:00")
    assert save() == ("10:00", "18:00")
    for typed, meant in (("24:00", "24:00"), ("2330", "23:30"), ("23", "23:00")):
        tap(page, "Set up")
        type_in(until, typed)
        assert save() == ("10:00", meant)

    tap(page, "Set up")
    type_in(until, "25")
    tap(dialog, "Save")
    assert until.evaluate("field => field.validationMessage") == "Enter a time such as 18:00."
    type_in(until, "21")
    admin.call("configure_ordering", **where, changes={"hours": [{"from": "8:00", "to": "20:00"}]})
    with phone.refused(409):
        tap(dialog, "Save")
        expect(dialog).to_contain_text("Daily 08:00–20:00")
    phone.inspect("ordering-conflict")
    dialog.get_by_role("radio", name="10:00–21:00").tap()
    tap(dialog, "Save the merged version")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert admin.row("order_settings", **where)["hours"][0]["to"] == "21:00"


def test_a_product_is_hidden_until_the_time_shown(phone, admin, shop):
    page, dialog = phone.page, phone.page.get_by_role("dialog").last
    product_id = shop.product("Морс")["id"]
    page.goto(f"/admin/products/{product_id}")
    page.get_by_role("tab", name="Prices").tap()
    tap(page.get_by_role("row").filter(has_text="₽"), "Availability")

    for option, end in (("18:00", (10, 18)), (None, (11, 0))):
        tap(dialog, "Hide here")
        dialog.get_by_label("Reason").fill("Нет ягод")
        dialog.get_by_label("Hide until", exact=True).fill("2090-01-10")
        if option:
            pick(page, dialog.get_by_role("combobox", name="Hide until: time"), option)
            phone.inspect("hide-until")
        tap(dialog, "Hide")
        expect(dialog.get_by_text("Hidden by head office")).to_be_visible()
        saved = datetime.fromisoformat(admin.row("hidings", product_id=product_id)["ends_at"])
        assert saved == datetime(2090, 1, *end, tzinfo=ZoneInfo(ZONE))
        tap(dialog, "Show again")

    # A time alone is today's, and the field says so.
    tap(dialog, "Hide here")
    pick(page, dialog.get_by_role("combobox", name="Hide until: time"), "18:00")
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    expect(dialog.get_by_label("Hide until", exact=True)).to_have_value(today)


def test_a_number_is_saved_as_typed_or_refused(phone, admin, shop):
    page, dialog, id = phone.page, phone.page.get_by_role("dialog").last, shop.chain.restaurant_id
    page.goto(f"/admin/restaurants/{id}")
    tap(page, "Edit")
    type_in(dialog.get_by_label("Longitude"), "-37.050")
    type_in(dialog.get_by_label("Latitude"), "55°45")
    tap(dialog, "Save")
    expect(dialog).to_contain_text("Enter a number such as 55.75.")
    expect(dialog.get_by_label("Latitude")).to_have_value("55°45")
    type_in(dialog.get_by_label("Latitude"), "55,75")
    tap(dialog, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    saved = admin.row("restaurants", id=id)
    assert (saved["latitude"], saved["longitude"]) == (55.75, -37.05)

    page.goto(f"/admin/products/{shop.product('Морс')['id']}")
    limit = page.get_by_label("Limit for an order")
    type_in(limit, "2,5")
    tap(page, "Save")
    expect(page.get_by_text("Enter a whole number")).to_be_visible()
    for typed, meant in (("3", 3), (" ", None)):
        type_in(limit, typed)
        tap(page, "Save")
        expect(page.get_by_text("Unsaved changes")).to_have_count(0)
        assert shop.product("Морс")["max_per_order"] == meant


def test_russian_words_fit_a_dialog_and_only_a_key_is_said_to_work(visit, stack, admin, shop):
    visitor = visit(stack, "ru-RU", **TOUCH).sign_in(admin)
    page = visitor.page
    page.goto(f"/admin/categories/{admin.rows('categories')[0]['id']}")
    page.get_by_role("group", name="Добавить").get_by_role("button", name="Баннер").tap()
    expect(page.get_by_text("Во всю ширину")).to_be_visible()
    visitor.inspect("banner-sizes")

    page.goto(f"/admin/franchisees/{admin.call('create_franchisee', name=unique('Тверь'))}")
    expect(page.get_by_role("main").locator(".status")).to_have_text("Активен")


def test_a_retried_category_and_banner_are_made_once(phone, admin):
    page, dialog, name = phone.page, phone.page.get_by_role("dialog").last, unique("Супы")
    page.goto("/admin/categories")
    tap(page, "Add a category")
    dialog.get_by_label("Name").fill(name)
    lose_reply(phone, dialog, "save_category", "Add")
    dialog.get_by_label("Name").fill(f"{name}!")
    with phone.refused(409):
        tap(dialog, "Add")
        expect(dialog).to_contain_text("Your earlier attempt was saved")
    dialog.get_by_label("Name").fill(name)
    tap(dialog, "Add")
    expect(page.get_by_role("heading", name=name, level=1)).to_be_visible()
    [category] = admin.get("categories", name=f"like.{name}*").json()

    def add_banner(title):
        page.get_by_role("group", name="Add").get_by_role("button", name="Banner").tap()
        dialog.get_by_label("Title").fill(title)
        dialog.get_by_label("Show from", exact=True).fill("2090-01-09")
        dialog.get_by_label("Show until", exact=True).fill("2090-01-10")
        type_in(dialog.get_by_role("combobox", name="Show from: time"), "930")

    def saved():
        expect(page.get_by_text("Unsaved changes")).to_have_count(0)
        items = admin.row("grids", id=category["grid_id"])["items"]
        return [(item["title"], item["starts_at"], item["ends_at"]) for item in items]

    add_banner("First")
    phone.inspect("grid-dates")
    tap(dialog, "Done")
    lose_reply(phone, page, "save_grid", "Save")
    tap(page, "Save")
    assert saved() == [("First", "2090-01-09T09:30:00", "2090-01-10")]
    expect(page.get_by_text("Until 10 Jan 2090", exact=True)).to_be_visible()

    add_banner("Second")
    tap(dialog, "Done")
    lose_reply(phone, page, "save_grid", "Save")
    add_banner("Third")
    tap(dialog, "Done")
    with phone.refused(409):
        tap(page, "Save")
        dialog.get_by_role("radio", name="Both sets of changes").tap()
    tap(dialog, "Save the merged version")
    assert [title for title, *_ in saved()] == ["First", "Second", "Third"]


def test_a_role_a_franchisee_a_file_and_a_setting_keep_a_colleagues_edit(phone, admin, shop):
    page, dialog = phone.page, phone.page.get_by_role("dialog").last

    def save_over(place, theirs):
        with phone.refused(409):
            tap(place, "Save")
            expect(page.get_by_text(theirs).last).to_be_visible()

    def merge(choice):
        dialog.get_by_role("radio", name=choice).tap()
        tap(dialog, "Save the merged version")
        expect(page.get_by_role("dialog")).to_have_count(0)

    code = admin.define_role("orders.read")
    page.goto("/admin/roles")
    tap(page.locator("section").filter(has_text=code), "Edit")
    dialog.get_by_label("Read the audit log").tap()
    admin.call("save_role", code=code, name=code, permissions=["orders.pause"])
    save_over(dialog, "You both changed this")
    phone.inspect("role-conflict")
    merge("Both sets of changes")
    assert admin.row("roles", code=code)["permissions"] == ["audit.read", "orders.pause"]

    id, theirs = admin.call("create_franchisee", name=unique("Казань")), unique("Уфа")
    page.goto(f"/admin/franchisees/{id}")
    page.get_by_role("button", name="More").tap()
    page.get_by_role("menuitem", name="Rename").tap()
    dialog.get_by_label("Name").fill(unique("Пермь"))
    admin.call("update_franchisee", franchisee_id=id, changes={"name": theirs})
    save_over(dialog, "You both changed this")
    merge(theirs)
    assert admin.row("franchisees", id=id)["name"] == theirs

    id = admin.request("POST", "rpc/upload_image", content=drawn.photo(200, 170)).json()["id"]
    eventually(lambda: admin.row("media", id=id)["state"] == "READY")
    page.goto(f"/admin/media/{id}")
    page.get_by_label("Name", exact=True).fill("Моё имя")
    admin.call("update_media", file_id=id, changes={"original_name": "Их имя"})
    with phone.refused(409):
        tap(page, "Save")
        merge("Их имя")
    assert admin.row("media", id=id)["original_name"] == "Их имя"

    page.goto("/admin/settings")
    row = page.locator("form.setting").filter(has_text="Daily full import")
    page.get_by_text("Advanced", exact=True).scroll_into_view_if_needed()
    expect(row).to_be_hidden()
    phone.inspect("settings-folded")
    page.get_by_text("Advanced", exact=True).tap()
    before = admin.row("settings", key="full_import_at")
    type_in(row.get_by_role("combobox"), "415")
    admin.call("set_setting", key=before["key"], value="05:00")
    save_over(row, "Somebody else has set this to “05:00”")
    page.get_by_text("Advanced", exact=True).tap(force=True)
    expect(row.get_by_role("alert")).to_be_visible()
    phone.inspect("setting-conflict")
    tap(row, "Save")
    expect(row.get_by_role("button", name="Save")).to_have_count(0)
    assert time.fromisoformat(admin.row("settings", key=before["key"])["value"]) == time(4, 15)
    page.reload()
    expect(row).to_be_visible()
    admin.call("set_setting", key=before["key"], value=before["value"])
