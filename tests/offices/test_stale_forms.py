"""Edits made from a page that a colleague has overtaken, and edits that cost a restaurant."""

import pytest
from playwright.sync_api import expect

from tests.access.people import unique
from tests.browser.visitor import press

pytestmark = pytest.mark.deep


def test_two_edits_of_a_restaurant_are_both_shown_and_merged(visit, stack, admin, new_chain):
    chain, name = new_chain(), unique("Центр")
    visitor = visit(stack).resume(admin)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog").last
    page.goto(f"/admin/restaurants/{chain.restaurant_id}")
    press(page, "Edit")
    dialog.get_by_label("Street address").fill("Моя улица, 1")
    where = {"restaurant_id": chain.restaurant_id, "version": chain.restaurant["version"]}
    admin.call("update_restaurant", **where, changes={"name": name, "address": "Их улица, 2"})
    with visitor.refused(409):
        press(dialog, "Save")
        expect(dialog).to_contain_text("Их улица, 2")
    visitor.inspect("restaurant-conflict")
    dialog.get_by_role("radio", name="Моя улица, 1").check()
    press(dialog, "Save the merged version")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (chain.restaurant["name"], chain.restaurant["address"]) == (name, "Моя улица, 1")


def test_a_stale_bulk_action_and_a_lost_option_are_told_of(visit, stack, admin, new_pizzeria):
    pizzeria = new_pizzeria().publish()
    [id] = [row["id"] for row in pizzeria.rows("products") if row["name"] == "Пепперони"]
    product = admin.row("products", id=id)
    visitor = visit(stack).resume(admin)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog").last
    page.goto(f"/admin/products?q={product['name']}")
    page.get_by_role("row", name=product["name"]).get_by_role("checkbox").check()
    press(page, "Archive")
    where = {"product_id": product["id"], "version": product["version"]}
    admin.call("save_product", **where, fields={"subtitle": "Острая"})
    with visitor.refused(409):
        press(dialog, "Archive")
        expect(dialog.get_by_role("listitem")).to_contain_text(product["name"])
    visitor.inspect("bulk-stale")
    assert admin.row("products", id=product["id"])["status"] == "PUBLISHED"
    press(dialog, "Archive")
    expect(page.get_by_role("row", name=product["name"])).to_contain_text("Archived")

    option = admin.row("options", name=pizzeria.named("Халапеньо"))
    page.goto(f"/admin/products/{product['id']}")
    page.get_by_role("switch", name=option["name"]).click()
    visitor.inspect("product-option-off")
    press(page, "Save")
    expect(page.get_by_text("Unsaved changes")).to_have_count(0)
    assert admin.row("products", id=product["id"])["disabled_option_ids"] == [option["id"]]

    page.goto(f"/admin/options?id={option['id']}")
    press(dialog, f"Remove {option['name']}")
    visitor.inspect("option-unbound")
    press(dialog, "Save")
    expect(dialog).to_contain_text(pizzeria.chain.restaurant["name"])
