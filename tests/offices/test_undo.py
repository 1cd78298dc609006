import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.access.editing import at_versions
from tests.access.people import result
from tests.browser.visitor import MARKUP, TOUCH, press, tap
from tests.servers import eventually

pytestmark = pytest.mark.deep


@pytest.fixture(scope="module")
def pizzeria(new_pizzeria):
    return new_pizzeria().publish()


@pytest.fixture(scope="module")
def editor(admin):
    return admin.hire("CONTENT_MANAGER")


def edit(editor, product, **fields):
    where = {
        "product_id": product["id"],
        "version": editor.row("products", id=product["id"])["version"],
    }
    reply = editor.post("save_product", fields=fields, **where)
    result(reply)
    return reply.headers["X-Request-Id"]


def upload(editor, colour):
    data = io.BytesIO()
    Image.new("RGB", (640, 640), colour).save(data, "JPEG")
    headers = {"Content-Type": "application/octet-stream"}
    reply = editor.request("POST", "rpc/upload_image", headers, content=data.getvalue())
    file_id = result(reply)["id"]
    eventually(lambda: editor.row("media", id=file_id)["state"] == "READY")
    return file_id


def test_an_edit_is_undone_from_its_success_message(visit, stack, editor, pizzeria):
    product = pizzeria.product("Маргарита")
    visitor = visit(stack).resume(editor)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog")
    page.goto(f"/admin/products/{product['id']}")
    name = page.get_by_label("Name", exact=True)
    name.fill(MARKUP)
    press(page, "Save")
    expect(page.locator(".ant-message")).to_have_text("SavedUndo")
    press(page.locator(".ant-message"), "Undo")
    expect(dialog.get_by_role("deletion")).to_have_text(MARKUP)
    expect(dialog.get_by_role("insertion")).to_have_text(pizzeria.named("Маргарита"))
    visitor.inspect("undo-edit")
    press(dialog, "Undo the edit")
    expect(page.locator(".ant-message")).to_have_text("The edit is undoneUndo")
    expect(name).to_have_value(pizzeria.named("Маргарита"))


def test_a_conflict_is_decided_by_touch_with_the_pictures_in_sight(visit, stack, editor, pizzeria):
    product = pizzeria.product("Пепперони")
    red, green = upload(editor, "#b03018"), upload(editor, "#30a050")
    edit(editor, product, images=[{"media_id": red}])
    edit(editor, product, images=[{"media_id": green}], subtitle="Острая")
    edit(editor, product, subtitle="Очень острая")
    editor.call("delete_media", file_id=red)

    visitor = visit(stack, locale="ru-RU", **TOUCH).resume(editor)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog")
    page.goto("/admin/history")
    lines = (
        page.get_by_role("main")
        .get_by_role("listitem")
        .filter(has_text=pizzeria.named("Пепперони"))
    )
    expect(lines.first).to_contain_text("Подзаголовок")
    visitor.inspect("history-phone")
    tap(lines.nth(1), "Отменить")
    expect(dialog.get_by_role("group")).to_contain_text("Очень острая")
    expect(dialog.get_by_role("button", name="Отменить правку")).to_be_disabled()
    expect(dialog.locator(".change-subject img")).to_have_count(3)
    visitor.inspect("undo-conflict-phone")
    dialog.get_by_text("Оставить как сейчас").tap()
    tap(dialog, "Отменить правку")
    expect(lines.nth(2)).to_contain_text("Отменена")
    now = editor.row("products", id=product["id"])
    assert (now["subtitle"], [i["media_id"] for i in now["images"]]) == ("Очень острая", [red])


def test_the_catalog_goes_back_to_before_an_edit(visit, stack, editor, pizzeria):
    products = [pizzeria.product(name) for name in ("Маргарита", "Пепперони")]
    ids = [product["id"] for product in products]
    changes = {"status": "ARCHIVED", "remove_category_ids": products[0]["category_ids"]}
    editor.call("edit_products", changes=changes, **at_versions(editor, ids))
    editor.call("save_product", fields={"name": pizzeria.named("Лишняя")})

    visitor = visit(stack).resume(editor)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog")
    page.goto("/admin/history")
    lines = page.get_by_role("main").get_by_role("listitem")
    expect(lines.first).to_contain_text("Лишняя")
    visitor.inspect("history")
    press(lines.nth(1), "Go back to before it")
    expect(dialog.get_by_role("listitem").filter(has_text="Лишняя")).to_contain_text(
        "Will be removed"
    )
    visitor.inspect("restore")
    press(dialog, "Put the catalog back")
    expect(lines.first).to_contain_text("Return to")
    assert [editor.row("products", id=id)["status"] for id in ids] == ["PUBLISHED"] * 2


def test_a_bootstrap_is_undone_by_the_command_that_it_prints(stack, admin, new_pizzeria):
    pizzeria = new_pizzeria()
    [restaurant] = pizzeria.chain.owner.rows("restaurants")
    said = stack.cli("bootstrap", restaurant["slug"], "--publish").stdout
    [edit_id] = re.findall(r"vitrina undo (\w+)", said)
    assert edit_id in stack.cli("history").stdout
    assert "be removed" in stack.cli("undo", edit_id, "--dry-run").stdout
    published = pizzeria.rows("products")
    assert published

    said = stack.cli("undo", edit_id, "--yes").stdout
    assert pizzeria.rows("products") == []
    assert stack.cli("undo", *re.findall(r"vitrina undo (\w+)", said), "--yes").returncode == 0
    assert {(p["id"], p["status"]) for p in pizzeria.rows("products")} == {
        (p["id"], p["status"]) for p in published
    }
