"""A launch, from its first edit to its preview and its start, on the ordinary screens."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import MARKUP, TOUCH, press, tap
from tests.offices.test_products import field, save
from tests.offices.test_undo import edit, upload
from tests.servers import eventually


@pytest.fixture(scope="module")
def pizzeria(new_pizzeria):
    return new_pizzeria().publish()


@pytest.fixture(scope="module")
def editor(admin):
    return admin.hire("CONTENT_MANAGER")


def test_a_launch_is_edited_inside_previewed_and_started(visit, stack, editor, pizzeria):
    product, start = pizzeria.product("Маргарита"), date.today() + timedelta(days=10)
    staff = visit(stack).resume(editor)
    page, dialog = staff.page, staff.page.get_by_role("dialog")
    page.goto("/admin/launches")
    press(page, "New launch")
    field(dialog, "Name").fill(MARKUP)
    field(dialog, "Starts").fill(start.isoformat())
    press(dialog, "Save")
    press(page, "Edit inside it")
    bar = page.get_by_role("region", name="Inside the launch")
    expect(bar).to_contain_text(MARKUP)

    page.goto(f"/admin/products/{product['id']}")
    for subtitle in ("Early", "Spring"):
        field(page, "Subtitle").fill(subtitle)
        save(page)
    staff.inspect("launch-inside")
    assert pizzeria.product("Маргарита")["subtitle"] is None

    bar.get_by_role("link").click()
    expect(page.get_by_text("nothing stands in its way")).to_be_visible()
    press(page, "Make a link")
    link = field(page, "Link to the preview").input_value()
    staff.inspect("launch")

    colleague = visit(stack, locale="ru", **TOUCH)
    site = colleague.page
    site.goto(link)
    site.get_by_label("Ресторан", exact=True).select_option(pizzeria.chain.restaurant["slug"])
    expect(site.get_by_text("Spring")).to_be_visible()
    colleague.inspect("launch-preview")
    site.get_by_label("Время по часам ресторана").fill(f"{start - timedelta(days=3)}T12:00")
    expect(site.get_by_text("Spring")).to_be_hidden()

    press(page, "Start now")
    press(dialog, "Start now")
    expect(page.get_by_role("button", name="End now")).to_be_visible()
    expect(bar).to_be_hidden()
    press(page, "Revoke")
    assert pizzeria.served("Маргарита")["subtitle"] == "Spring"


@pytest.mark.deep
def test_a_broken_launch_is_mended_from_its_notice_on_a_phone(visit, stack, editor, pizzeria):
    product, photo = pizzeria.product("Пепперони"), upload(editor, "tomato")
    start = (datetime.now(UTC) + timedelta(days=9)).isoformat()
    launch_id = editor.call("save_launch", fields={"name": "Осень", "starts_at": start})["id"]
    fields = {"subtitle": "С тыквой", "images": [{"media_id": photo, "role": "MAIN"}]}
    fields["on_sale_until"] = "2099-11-30"
    args = {"product_id": product["id"], "version": product["version"], "fields": fields}
    editor.call("in_launch", launch_id=launch_id, call="save_product", args=args)
    editor.call("set_launch_status", launch_id=launch_id, version=0, status="SCHEDULED")
    assert editor.post("delete_media", file_id=photo).status_code == 409
    edit(editor, product, subtitle="Острая")
    eventually(lambda: editor.rows("notices", launch_id=launch_id))

    staff = visit(stack, locale="ru", **TOUCH).resume(editor)
    page = staff.page
    page.goto("/admin/")
    expect(page.get_by_text("1 запуск требует внимания")).to_be_visible()
    page.goto("/admin/notifications")
    page.get_by_role("link", name=re.compile("Осень.*не начнётся")).tap()
    expect(page.get_by_text("С тех пор изменено")).to_be_visible()
    staff.inspect("launch-broken")
    page.get_by_text("Всё равно изменить").tap()
    tap(page, "Сохранить решения")
    expect(page.get_by_text("Нужно исправить")).to_be_hidden()

    tap(page, "Править внутри запуска")
    expect(page.get_by_role("region", name="Вы внутри запуска")).to_be_visible()
    for address in ("products", "categories", "options", "labels", "restaurant-groups", "media"):
        page.goto(f"/admin/{address}")
        staff.inspect(f"launch-inside-{address}")
    expect(page.get_by_text("Эта страница не относится к запуску")).to_be_visible()


@pytest.mark.deep
def test_products_are_limited_to_a_group_in_one_action(visit, stack, editor, pizzeria):
    staff = visit(stack).resume(editor)
    page, dialog = staff.page, staff.page.get_by_role("dialog")
    page.goto("/admin/restaurant-groups")
    press(page, "Add a group")
    field(dialog, "Name").fill("Airports")
    press(dialog, "Save")
    expect(page.get_by_role("cell", name="Airports", exact=True)).to_be_visible()

    page.goto(f"/admin/products?q={pizzeria.named('Картофель фри')}")
    page.get_by_role("checkbox", name=pizzeria.named("Картофель фри")).check()
    press(page, "Days and places")
    staff.choose("Only in groups of restaurants", "Airports", dialog)
    staff.inspect("days-and-places")
    press(dialog, "Apply")
    expect(dialog).to_be_hidden()
    assert pizzeria.served("Картофель фри") is None
