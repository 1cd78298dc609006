import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.access.people import unique
from tests.browser.visitor import MARKUP, press

pytestmark = pytest.mark.deep


@pytest.fixture(scope="module")
def pizzeria(new_pizzeria):
    return new_pizzeria().publish()


@pytest.fixture(scope="module")
def editor(admin):
    return admin.hire("CONTENT_MANAGER")


@pytest.fixture
def open_product(visit, stack, editor, pizzeria):
    def open_as(name, person=editor):
        visitor = visit(stack).resume(person)
        visitor.page.goto(f"/admin/products/{pizzeria.product(name)['id']}")
        return visitor, visitor.page

    return open_as


def field(place, name):
    return place.get_by_label(name, exact=True)


def write(page, name, text):
    page.get_by_role("button", name=re.compile(f"Copy and edit.*{name}")).click()
    field(page, name).fill(text)


def save(page):
    press(page, "Save")
    expect(page.get_by_text("Unsaved changes")).to_be_hidden()


def on_variant(page, variant, action):
    press(page, f"Actions for {variant}")
    page.get_by_role("menuitem", name=action).click()


def edit_elsewhere(admin, product, **fields):
    admin.call("save_product", product_id=product["id"], version=product["version"], fields=fields)


def photo():
    data = io.BytesIO()
    Image.effect_noise((20, 20), 60).resize((640, 640)).save(data, "JPEG")
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": data.getvalue()}


def test_a_new_product_is_edited_through_to_the_site(visit, stack, editor, pizzeria):
    category = unique("Раздел")
    editor.call("save_category", fields={"name": category})
    visitor = visit(stack).resume(editor)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog")
    page.goto("/admin/products")
    press(page, "New product")
    field(dialog, "Name").fill(pizzeria.named(MARKUP))
    press(dialog, "Create")
    expect(page.get_by_role("heading", level=1)).to_have_text(pizzeria.named(MARKUP))
    expect(page.get_by_text("It has no active variant.")).to_be_visible()

    field(page, "Subtitle").fill("Typed before the variant")
    press(page, "Add a variant")
    visitor.choose("Dish in iiko", pizzeria.named("Пепперони 30"), dialog)
    field(dialog, "Weight or volume").fill("560,5")
    press(dialog, "Add a variant")
    expect(page.get_by_text("iiko requires a choice in")).to_be_visible()
    page.get_by_role("button", name="Attach all from iiko").click()
    visitor.choose("Categories", category)
    press(page, "Add pictures")
    dialog.locator("input[type=file]").first.set_input_files(photo())
    press(dialog, "Choose")
    field(page, "Alt text").fill("From above")
    save(page)
    expect(page.get_by_text("Ready to publish")).to_be_visible()
    press(page, "Publish")
    expect(page.get_by_role("link", name="View on the site")).to_be_visible()
    visitor.inspect("product")

    served = pizzeria.served(MARKUP)
    assert served["subtitle"] == "Typed before the variant"
    assert [(v["price"], v["weight"]["value"]) for v in served["variants"]] == [(59000, 560.5)]
    [image] = pizzeria.product(MARKUP)["images"]
    assert (image["role"], image["alt"]) == ("MAIN", "From above")

    # Deleting the variant takes its image, even from a list that is being edited.
    press(page, "Unpublish")
    press(dialog, "Unpublish")
    [variant] = editor.rows("variants", product_id=served["id"])
    visitor.choose("Variant", variant["shown_name"])
    save(page)
    field(page, "Alt text").fill("From the side")
    field(page, "Subtitle").fill("Typed before the deletion")
    on_variant(page, variant["shown_name"], "Delete")
    press(dialog, "Delete")
    expect(page.get_by_text("No pictures yet")).to_be_visible()
    save(page)
    assert pizzeria.product(MARKUP)["subtitle"] == "Typed before the deletion"


def test_a_bulk_action_changes_all_or_names_those_at_fault(visit, stack, editor, pizzeria):
    tag = unique("Тег")
    tag_id = editor.call("save_tag", fields={"name": tag})["id"]
    editor.call("save_product", fields={"name": pizzeria.named("Чизкейк без блюда")})
    visitor = visit(stack).resume(editor)
    page, dialog = visitor.page, visitor.page.get_by_role("dialog")
    page.goto("/admin/products")
    page.get_by_role("searchbox").fill(pizzeria.named("чизкейки"))
    expect(page.get_by_role("row", name=pizzeria.brand)).to_have_count(2)
    page.get_by_role("checkbox", name="Select all").check()
    visitor.inspect("products")

    press(page, "Publish")
    with visitor.refused(422):
        press(dialog, "Publish")
        expect(dialog.get_by_role("listitem")).to_have_text([re.compile("без блюда: ")] * 2)
    press(dialog, "Cancel")
    press(page, "Categories, labels, options")
    visitor.choose("Add tags", tag, dialog)
    press(dialog, "Apply")
    expect(dialog).to_be_hidden()
    tagged = [row["name"] for row in pizzeria.rows("products") if tag_id in row["tag_ids"]]
    assert tagged == ["Чизкейк", "Чизкейк без блюда"]

    visitor.choose("Only…", "Without variants")
    expect(page.get_by_role("row", name=pizzeria.brand)).to_have_count(1)
    page.reload()
    page.get_by_role("checkbox", name="без блюда").check()
    press(page, "Archive")
    press(dialog, "Archive")
    expect(page.get_by_role("row", name="без блюда")).to_contain_text("Archived")


def test_a_conflict_shows_both_versions_and_loses_neither(open_product, admin, pizzeria):
    tags = [unique("Тег"), unique("Тег")]
    mine, theirs = (admin.call("save_tag", fields={"name": tag})["id"] for tag in tags)
    visitor, page = open_product("Наггетсы")
    write(page, "Description", "Mine.")
    field(page, "Subtitle").fill("Only mine")
    visitor.choose("Tags", tags[0])
    edits = {"description": "Theirs.", "seo_h1": "Only theirs", "tag_ids": [theirs]}
    edit_elsewhere(admin, pizzeria.product("Наггетсы"), **edits)
    dialog = page.get_by_role("dialog", name="Somebody else has changed this")
    with visitor.refused(409):
        press(page, "Save")
        expect(dialog.get_by_role("group", name="Description")).to_have_text(
            re.compile("Your versionMine.Their versionTheirs.")
        )
    expect(dialog.get_by_role("button", name="Save the merged version")).to_be_disabled()
    dialog.get_by_label("Combine them").check()
    dialog.get_by_label("Both sets of changes").check()
    visitor.inspect("product-conflict")
    press(dialog, "Save the merged version")
    expect(page.get_by_text("Unsaved changes")).to_be_hidden()
    saved = pizzeria.product("Наггетсы")
    merged = {"description": "Theirs. Mine.", "subtitle": "Only mine", "seo_h1": "Only theirs"}
    assert {name: saved[name] for name in merged} == merged
    assert set(saved["tag_ids"]) == {mine, theirs}

    page.get_by_role("tab", name="History").click()
    latest = page.get_by_role("listitem").filter(has_text="Current")
    expect(latest.locator("del")).to_have_text(["Theirs."])
    expect(latest.locator("ins")).to_have_text(["Only mine", "Theirs. Mine.", tags[0]])
    visitor.inspect("product-history")
    page.get_by_role("button", name="Restore").first.click()
    press(page.get_by_role("dialog"), "Restore")
    expect(field(page, "Description")).to_have_value("Theirs.")


def test_unsaved_work_survives_a_refusal_a_link_and_a_new_version(open_product, admin, pizzeria):
    visitor, page = open_product("Тирамису")
    field(page, "Address on the site").fill(pizzeria.product("Наггетсы")["slug"])
    write(page, "Ingredients", "Mascarpone")
    page.get_by_role("tab", name="Prices").click()
    with visitor.refused(409):
        press(page, "Save")
        expect(field(page, "Address on the site")).to_have_attribute("aria-invalid", "true")
    expect(field(page, "Address on the site")).to_be_in_viewport()
    expect(field(page, "Address on the site")).to_have_accessible_description(
        re.compile("is taken")
    )
    field(page, "Address on the site").fill(slug := unique("tiramisu"))

    page.get_by_role("link", name="Back").click()
    press(page.get_by_role("dialog", name="Discard unsaved changes?"), "Keep editing")
    product = pizzeria.product("Тирамису")
    [variant_id] = product["variant_ids"]
    version = product["version"]
    admin.call("update_variant", variant_id=variant_id, version=version, fields={"code": "T"})
    with visitor.refused(409):
        save(page)
    saved = pizzeria.product("Тирамису")
    assert (saved["slug"], saved["composition"]) == (slug, "Mascarpone")


def test_variants_are_ordered_rebound_and_hidden(open_product, editor, pizzeria):
    visitor, page = open_product("Маргарита")
    dialog = page.get_by_role("dialog").last
    product_id = pizzeria.product("Маргарита")["id"]
    variants = page.get_by_role("list", name="Variants").get_by_role("listitem")
    on_variant(page, "30 см", "Make it the default")
    expect(variants.last).to_contain_text("Default")
    variants.last.locator(".handle").hover()
    page.mouse.down()
    box = variants.first.locator(".handle").bounding_box()
    page.mouse.move(box["x"] + 10, box["y"], steps=5)
    expect(page.get_by_role("status").filter(has_text="1 of 2")).to_be_attached()
    with page.expect_response("**/variants?*"):
        page.mouse.up()
    on_variant(page, "25 см", "Edit")
    field(dialog, "Name").fill("Small")
    press(dialog, "Save")

    on_variant(page, "Small", "Binding to iiko")
    press(dialog, "Bind to another dish")
    visitor.choose("Dish in iiko", pizzeria.named("Греческий салат"), dialog)
    press(dialog, "Save")
    expect(dialog.get_by_role("listitem")).to_contain_text(["Греческий салат", "Маргарита, 25 см"])
    visitor.inspect("product-binding")
    assert pizzeria.prices("Маргарита") == [550, 370]
    press(dialog, "Undo the last rebind")
    expect(dialog.get_by_role("listitem")).to_have_text([re.compile("Маргарита, 25 см")])
    expect(dialog).to_contain_text(re.compile("It was then “.*Маргарита, 25 см”, at ₽390"))
    press(dialog, "Done")

    page.get_by_role("tab", name="Prices").click()
    restaurant = page.get_by_role("row").filter(has_text="₽")
    expect(restaurant).to_contain_text("₽550₽390")
    press(restaurant, "Availability")
    press(dialog, "Hide here")
    field(dialog, "Reason").fill(MARKUP)
    press(dialog, "Hide")
    expect(dialog.get_by_text(f"Hidden by head office: {MARKUP}")).to_be_visible()
    visitor.inspect("product-availability")
    assert pizzeria.served("Маргарита") is None
    press(dialog, "Show again")
    expect(dialog.get_by_text("On sale", exact=True)).to_have_count(2)
    assert editor.rows("hidings", product_id=product_id) == []


def test_a_viewer_reads_everything_and_is_offered_no_action(open_product, admin):
    _, page = open_product("Картофель фри", admin.hire("VIEWER"))
    buttons = page.get_by_role("main").get_by_role("button")
    expect(field(page, "Name")).to_be_disabled()
    expect(page.get_by_text("Соус сырный")).to_be_visible()
    expect(page.get_by_text(re.compile("^(On sale|Not on sale)$"))).to_be_visible()
    expect(buttons).to_have_text(["Details"])
    page.get_by_role("tab", name="History").click()
    expect(page.get_by_text("The product was created.")).to_be_visible()
    expect(buttons).to_have_count(0)
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("table")).to_be_visible()
    expect(page.get_by_role("checkbox")).to_have_count(0)
    expect(page.get_by_role("button", name="New product")).to_have_count(0)
