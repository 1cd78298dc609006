"""Categories, grids, options and labels."""

import pytest
from playwright.sync_api import expect

from tests.access.editing import at_versions
from tests.access.people import unique
from tests.browser.arranging import carry, drag
from tests.browser.visitor import DESKTOP, MARKUP, PHONE
from tests.media import drawn
from tests.servers import eventually

pytestmark = pytest.mark.deep


@pytest.fixture(scope="module")
def shop(new_pizzeria):
    return new_pizzeria().publish()


@pytest.fixture
def editor(stack, admin, visit):
    return visit(stack).resume(admin)


def new_category(shop, name, **fields):
    """Shows the shop's first three products."""
    category_id = shop.admin.call("save_category", fields={"name": name, **fields})["id"]
    category = shop.admin.row("categories", id=category_id)
    items = [{"product_id": product["id"]} for product in shop.rows("products")[:3]]
    shop.admin.call("save_grid", grid_id=category["grid_id"], version=0, fields={"items": items})
    return category


def served_grid(shop, category):
    menu = shop.menu()
    names = {product["id"]: product["name"] for product in menu["products"]}
    [grid] = [row["grid"] for row in menu["categories"] if row["id"] == category["id"]]
    return [item.get("title") or names[item["product_id"]] for item in grid]


def save(page):
    page.get_by_role("button", name="Save", exact=True).click()
    # By its text: while it is busy, its spinner joins its name.
    expect(page.get_by_text("Save", exact=True)).to_have_count(0)


def test_categories_are_ordered_and_nested_by_mouse_and_keyboard(shop, editor):
    a, b, c = (new_category(shop, unique(name)) for name in ("a", "b", MARKUP))
    letters = {a["id"]: "a", b["id"]: "b", c["id"]: "c"}
    page = editor.page

    def is_served(*tree):
        def read():
            rows = [row for row in shop.menu()["categories"] if row["id"] in letters]
            return [letters.get(row["parent_id"], "") + letters[row["id"]] for row in rows]

        eventually(lambda: read() == list(tree))

    page.goto("/admin/categories")
    drag(page, c["name"], onto=a["name"])
    is_served("c", "a", "b")
    carry(page, b["name"], "ArrowUp", onto=a["name"])
    is_served("c", "b", "a")
    carry(page, b["name"], "ArrowRight", onto=b["name"])
    is_served("c", "cb", "a")
    editor.inspect("categories")
    carry(page, b["name"], "ArrowLeft", onto=b["name"])
    is_served("c", "b", "a")

    page.get_by_role("link", name=c["name"]).click()
    page.get_by_role("link", name="Details").click()
    page.get_by_label("At set hours").check()
    page.get_by_role("button", name="Sun").click()
    page.get_by_role("combobox", name="Until").fill("23:30")
    page.get_by_label("Page title").click()
    page.get_by_label("Page title").fill(MARKUP)
    editor.inspect("category")
    save(page)
    stored = shop.admin.row("categories", id=c["id"])
    assert stored["hours"] == [{"days": [1, 2, 3, 4, 5, 6], "from": "09:00", "to": "23:30"}]
    assert stored["seo_title"] == MARKUP


def test_a_grid_is_arranged(shop, editor):
    category = new_category(shop, unique("grid"))
    a, b, c = served_grid(shop, category)
    page, dialog = editor.page, editor.page.get_by_role("dialog")
    page.goto(f"/admin/categories/{category['id']}")
    drag(page, a, onto=c)
    page.get_by_role("group", name="Add").get_by_role("button", name="Banner").click()
    dialog.get_by_label("Title").fill(MARKUP)
    dialog.get_by_label("Link").fill("promo")
    dialog.get_by_label("Show until", exact=True).fill("2090-03-01")
    dialog.get_by_label("Text").click()
    editor.inspect("grid-item")
    dialog.get_by_role("button", name="Done").click()
    carry(page, MARKUP, "ArrowUp", onto=b)

    with editor.refused(422):
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("alert").filter(has_text=f"{MARKUP}: ")).to_be_visible()
    page.get_by_role("button", name=f"Edit {MARKUP}").click()
    expect(dialog.locator(".ant-form-item-has-error").get_by_label("Link")).to_be_visible()
    dialog.get_by_label("Link").fill("/promo")
    dialog.get_by_role("button", name="Done").click()
    save(page)
    assert served_grid(shop, category) == [MARKUP, b, c, a]
    banner = shop.admin.row("grids", id=category["grid_id"])["items"][0]
    assert (banner["size"], banner["link"], banner["ends_at"][:4]) == ("full", "/promo", "2090")
    editor.inspect("grid")

    page.goto("/admin/categories/grids")
    page.get_by_role("searchbox").fill(category["name"])
    expect(page.get_by_role("row")).to_have_count(2)
    editor.inspect("grids")


# Each tile's text and place within its category.
LAYOUT = """(section) => [...section.querySelectorAll(".tile")].map((tile) => {
    const [own, all] = [tile.getBoundingClientRect(), section.getBoundingClientRect()];
    return [tile.textContent, ...[own.x - all.x, own.y - all.y, own.width].map(Math.round)];
})"""


def test_the_preview_is_the_site_with_drafts_and_takes_no_order(shop, stack, admin, visit):
    category = new_category(shop, unique("preview"))
    draft = shop.product("Чизкейк")
    shown = [{"product_id": shop.product(name)["id"]} for name in ("Тирамису", "Наггетсы")]
    banner = {"type": "banner", "size": "full", "title": MARKUP, "link": "https://example.com/"}
    items = [*shown, banner, {"product_id": draft["id"]}]
    grid = admin.row("grids", id=category["grid_id"])
    admin.call("save_grid", grid_id=grid["id"], version=grid["version"], fields={"items": items})
    slug = shop.menu()["restaurant"]["slug"]
    section = f"section[id='{category['slug']}']"
    visitor = visit(stack, viewport=PHONE, has_touch=True, is_mobile=True).sign_in(admin)
    page, frame = visitor.page, visitor.page.frame_locator("iframe")

    def set_status(status):
        admin.call("edit_products", changes={"status": status}, **at_versions(admin, [draft["id"]]))

    def layout(place):
        expect(place.locator(f"{section} .tile")).to_have_count(4)
        expect(place.locator(f"{section} h2")).to_be_in_viewport()
        place.locator("html").evaluate("document.fonts.ready")
        return place.locator(section).evaluate(LAYOUT)

    page.goto(f"/{slug}#{category['slug']}")
    on_site = layout(page)
    set_status("DRAFT")
    query = f"category={category['id']}&restaurant={shop.chain.restaurant_id}"
    page.goto(f"/admin/categories/preview?{query}")
    expect(frame.locator(f"{section} .tile")).to_have_count(3)
    page.get_by_text("With drafts").tap()
    assert layout(frame) == on_site
    expect(frame.locator(f"{section} .promo a")).to_have_attribute("target", "_blank")
    expect(frame.locator(".chip[aria-current=true]")).to_have_text(category["name"])
    visitor.inspect("preview")

    frame.get_by_role("searchbox").fill(shop.named("Чизкейк"))
    expect(frame.get_by_role("status")).to_contain_text("Found")
    frame.get_by_role("link", name=shop.named("Чизкейк")).tap()
    frame.get_by_role("button", name="Add to cart ₽270").tap()
    frame.locator(".to-cart").tap()
    expect(frame.locator(".total")).to_contain_text("₽270")
    visitor.inspect("preview-cart")
    frame.get_by_role("link", name="Sign in").tap()
    expect(frame.get_by_text("Nobody can sign in or order here.")).to_be_visible()
    frame.get_by_role("link", name="To the menu").tap()
    page.get_by_text("Desktop").tap()
    page.set_viewport_size(DESKTOP)
    visitor.inspect("preview-desktop")

    # Neither the editor's own browser nor nginx's cache has kept anything of it.
    assert shop.served("Чизкейк") is None
    assert page.evaluate("localStorage['storefront.carts']") is None
    with visitor.refused(404):
        page.goto(f"/{slug}/product/{draft['slug']}")
        expect(page.get_by_role("link", name="To the menu")).to_be_visible()
    set_status("PUBLISHED")


@pytest.mark.parametrize("choice", ["Both sets of changes", "Your version"])
def test_a_grid_conflict_shows_both_versions_and_saves_the_chosen(shop, editor, choice):
    category = new_category(shop, unique("contested"))
    a, b, c = served_grid(shop, category)
    page, dialog = editor.page, editor.page.get_by_role("dialog")
    page.goto(f"/admin/categories/{category['id']}")
    carry(page, c, "ArrowLeft", onto=b)

    grid = shop.admin.row("grids", id=category["grid_id"])
    theirs = [*grid["items"][1:], {"type": "card", "title": "Theirs"}]
    shop.admin.call(
        "save_grid", grid_id=grid["id"], version=grid["version"], fields={"items": theirs}
    )
    with editor.refused(409):
        page.get_by_role("button", name="Save").click()
        expect(dialog.get_by_role("listitem")).to_have_text(
            [a, c, b, b, c, "Theirs", c, b, "Theirs"]
        )
    dialog.get_by_role("radio", name=choice).check()
    dialog.get_by_role("button", name="Save the merged version").click()
    expect(page.get_by_text("Unsaved changes")).to_be_hidden()
    wanted = [a, c, b] if choice == "Your version" else [c, b, "Theirs"]
    assert served_grid(shop, category) == wanted


def test_an_option_gets_a_picture_and_a_modifier_and_its_group_a_name(shop, editor):
    page, dialog = editor.page, editor.page.get_by_role("dialog")
    menu = shop.menu()
    group = next(g for s in menu["option_sets"] for g in s["groups"] if not g["min"])
    old = shop.admin.row("options", id=group["options"][0]["option_id"])
    [modifier] = old["modifiers"]
    page.goto(f"/admin/options?q={old['name']}")
    page.get_by_role("button", name=f"Delete {old['name']}", exact=True).click()
    dialog.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Nothing matches")).to_be_visible()

    name = f"{old['name']} {MARKUP}"
    page.get_by_role("button", name="Add an option").click()
    dialog.get_by_label("Name").fill(name)
    editor.choose("Modifiers in iiko", modifier["name"])
    dialog.get_by_role("button", name="Choose a picture").click()
    picker = page.get_by_role("dialog", name="Choose a picture")
    picture = {"name": "olive.jpg", "mimeType": "image/jpeg", "buffer": drawn.photo(150, 150)}
    picker.locator("input[type=file]").set_input_files(picture)
    picker.get_by_role("button", name="Choose", exact=True).click()
    expect(dialog.get_by_text("olive.jpg")).to_be_visible()
    save(page)
    expect(page.get_by_role("link", name=name)).to_be_visible()
    option = shop.admin.row("options", name=name)
    assert option["modifier_ids"] == [modifier["id"]]
    assert shop.admin.row("media", id=option["image_id"])["original_name"] == "olive.jpg"
    editor.inspect("options")

    page.goto(f"/admin/options/groups?restaurant={shop.chain.restaurant_id}")
    page.get_by_role("button", name=group["name"], exact=True).click()
    dialog.get_by_label("Name on the site").fill(MARKUP)
    save(page)
    assert shop.admin.row("group_profiles", group_key=group["id"])["display_name"] == MARKUP
    editor.inspect("groups")
    page.get_by_role("button", name=f"Reset {group['name']}").click()
    dialog.get_by_role("button", name="Reset").click()
    expect(page.get_by_role("cell", name=MARKUP)).to_have_count(0)


def test_an_axis_gets_values_in_an_order_and_a_viewer_cannot_change_them(
    admin, editor, visit, stack
):
    page, dialog = editor.page, editor.page.get_by_role("dialog")
    name, thin, thick = unique("Crust") + MARKUP, unique("Thin"), unique("Thick")
    page.goto("/admin/labels/axes")
    page.get_by_role("button", name="Add an axis").click()
    dialog.get_by_label("Name").fill(name)
    editor.choose("Shown as", "Tiles")
    save(page)
    for value in (thin, thick):
        page.get_by_role("listitem").filter(has_text=name).get_by_text("Add a value").click()
        dialog.get_by_label("Name", exact=True).fill(value)
        save(page)
    carry(page, thick, "ArrowUp", onto=thin)
    axis = admin.row("axes", name=name)
    assert axis["ui_type"] == "TILES"

    def positions():
        return {
            row["name"]: row["position"] for row in admin.rows("axis_values", axis_id=axis["id"])
        }

    eventually(lambda: positions() == {thick: 1, thin: 2})
    editor.inspect("labels")

    viewer = visit(stack).resume(admin.hire("VIEWER")).page
    viewer.goto("/admin/labels/axes")
    buttons = viewer.get_by_role("listitem").filter(has_text=name).get_by_role("button")
    expect(buttons).to_have_count(3)
    viewer.get_by_role("button", name=f"View {thin}").click()
    expect(viewer.get_by_label("Name", exact=True)).to_be_disabled()
