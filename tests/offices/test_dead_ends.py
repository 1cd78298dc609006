"""Mistakes that people make on a phone, and the way out of each."""

from typing import Any

import pytest
from playwright.sync_api import expect

from tests.access.people import Person, result, unique
from tests.browser.visitor import PHONE, tap
from tests.media import drawn
from tests.servers import Stack, eventually

pytestmark = pytest.mark.deep


def test_an_owner_leaves_the_wrong_account_and_stays_its_owner(
    visit: Any, stack: Stack, new_chain: Any
) -> None:
    chain, right_key = new_chain(), unique("right-key")
    chain.iiko.add_account(right_key, 2)
    visitor = visit(stack, viewport=PHONE, has_touch=True).resume(chain.owner)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog").last

    page.goto("/admin/")
    page.get_by_text("Not your restaurants?").tap()
    tap(page, "Replace the key")
    dialog.get_by_label("API key").fill(right_key)
    tap(dialog, "Save")
    expect(page.get_by_role("button", name="Open", exact=True)).to_have_count(2)
    visitor.inspect("wrong-account")
    drafts = chain.owner.rows("restaurants")
    assert chain.restaurant_id not in [draft["id"] for draft in drafts]

    for draft, address in zip(drafts, ("Lenina, 1", "Mira, 2"), strict=True):
        where = {"restaurant_id": draft["id"], "version": draft["version"]}
        chain.owner.call("update_restaurant", **where, changes={"name": "Pie", "address": address})
    page.goto("/admin/orders")
    page.get_by_role("combobox", name="Restaurant").tap(force=True)
    expect(page.get_by_role("option")).to_have_text(["Pie (Lenina, 1)", "Pie (Mira, 2)"])

    page.goto("/admin/staff")
    page.get_by_role("button", name="Actions:").tap()
    page.get_by_role("menuitem", name="Edit").tap()
    dialog.get_by_text("Restaurant manager").tap()
    dialog.get_by_text("Franchise owner").tap()
    with visitor.refused(409):
        tap(dialog, "Save")
        expect(dialog).to_contain_text("Make another person an owner first")
    visitor.inspect("last-owner")
    assert chain.owner.row("staff")["roles"] == ["FRANCHISE_OWNER"]


def test_an_editor_gets_past_a_small_picture_two_first_photos_and_a_deleted_tag(
    visit: Any, stack: Stack, admin: Person
) -> None:
    product_id = admin.call("save_product", fields={"name": unique("Пирог")})["id"]
    tag = admin.call("save_tag", fields={"name": (tag_name := unique("Острое"))})
    raw = {"Content-Type": "application/octet-stream"}
    theirs = result(admin.request("POST", "rpc/upload_image", raw, content=drawn.photo()))["id"]
    visitor = visit(stack, "ru-RU", PHONE, has_touch=True).resume(admin)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog").last

    page.goto(f"/admin/products/{product_id}")
    tap(page, "Добавить фото")
    dialog.locator("input[type=file]").first.set_input_files(
        [
            {"name": name, "mimeType": "image/jpeg", "buffer": drawn.photo(side, side)}
            for name, side in (("small.jpg", 100), ("large.jpg", 640))
        ]
    )
    expect(dialog.get_by_role("listitem").filter(has_text="small.jpg")).to_contain_text("100×100")
    expect(dialog.get_by_role("button", pressed=True)).to_contain_text(["large.jpg"])
    visitor.inspect("too-small")
    tap(dialog, "Выбрать")

    eventually(lambda: admin.row("media", id=theirs)["width"])
    first_photo = {"images": [{"media_id": theirs}]}
    version = admin.row("products", id=product_id)["version"]
    admin.call("save_product", product_id=product_id, version=version, fields=first_photo)
    with visitor.refused(409):
        tap(page, "Сохранить")
        dialog.get_by_text("Обе правки вместе").tap()
    visitor.inspect("two-first-photos")
    tap(dialog, "Сохранить объединённую версию")
    eventually(lambda: len(admin.row("products", id=product_id)["images"]) == 2)
    images = admin.row("products", id=product_id)["images"]
    assert [(i["media_id"] == theirs, i["role"]) for i in images] == [
        (True, "MAIN"),
        (False, "GALLERY"),
    ]

    expect(page.get_by_role("dialog")).to_have_count(0)
    visitor.choose("Теги", tag_name)
    admin.call("delete_tag", tag_id=tag["id"], version=tag["version"])
    with visitor.refused(422):
        tap(page, "Сохранить")
        expect(page.get_by_text(f"Тег «{tag_name}» удалён.")).to_be_visible()
    visitor.inspect("deleted-tag")

    page = visitor.context.new_page()
    page.goto("/admin/roles")
    tap(page, "Новая роль")
    page.get_by_label("Название").fill("Управляющий")
    with visitor.refused(409):
        tap(page, "Сохранить")
        expect(page.get_by_text("Роль «Управляющий» уже есть.")).to_be_visible()
