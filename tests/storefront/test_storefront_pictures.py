"""Every slot of the sample storefront, measured against its preset."""

from collections import defaultdict

from playwright.sync_api import expect

from tests.access.people import result
from tests.browser.shop import add_to_cart, edit, owner
from tests.browser.visitor import PICTURES
from tests.media.drawn import video
from tests.servers import eventually

__all__ = ["owner"]

# A small and a usual phone, both sides of the breakpoint, and the full width of the page.
WIDTHS = (320, 390, 671, 672, 1024, 1920)
SIZES = ("2x2", "1x2", "1x1", "1x1", "2x1", "2x1", "full")
SLOTS = """() => [...document.querySelectorAll("picture")].map(
    (picture) => [picture.dataset.preset, picture.querySelector("img").clientWidth])"""
LOAD = """(scope) => Promise.all([...document.querySelectorAll(`${scope} img`)].map((image) => {
    image.loading = "eager";
    return image.decode().catch(() => image.decode());
}))"""


def fill_every_slot(owner):
    """Adds a category with each type of item in each size, and a pictured option and badge."""
    files = {file["original_name"]: file["id"] for file in owner.rows("media")}
    square, banner = files["table.jpg"], files["pizzas.jpg"]
    data = video("webm", (640, 640), frames=3)
    clip = result(owner.request("POST", "rpc/upload_video", content=data))["id"]
    eventually(lambda: owner.row("media", id=clip)["state"] == "READY")
    pizzas = iter(owner.rows("products"))
    items = []
    for size in SIZES:
        texts = {"size": size, "title": "Заголовок", "text": "Строка о том, что здесь предлагают"}
        pictured = texts | {"image_id": banner if size == "full" else square}
        items += [
            {"product_id": next(pizzas)["id"], "size": size},
            pictured | {"type": "card", "link": "/product/pepperoni"},
            pictured | {"type": "video", "video_id": clip},
            {"type": "banner", "size": size, "image_id": pictured["image_id"], "link": "/?q=сыр"},
        ]
    items.append({"type": "card", "title": "Без картинки", "text": "Только текст"})
    parent = owner.row("categories", slug="pribory")["id"]
    fields = {"name": "Образцы", "image_id": square, "parent_id": parent}
    category = owner.row("categories", id=owner.call("save_category", fields=fields)["id"])
    edit(owner, "option", "options", {"name": "Тесто тонкое"}, image_id=square)
    edit(owner, "badge", "badges", {"name": "Хит"}, image_id=square)
    edit(owner, "grid", "grids", {"id": category["grid_id"]}, items=items)
    return category["slug"], len(items)


def test_every_picture_fits_its_slot_at_every_width(visit, demo, owner):
    slug, count = fill_every_slot(owner)
    visitor = visit(demo)
    page = visitor.page
    widest = defaultdict(lambda: dict.fromkeys(WIDTHS, 0))

    def measure(scope):
        for width in WIDTHS:
            page.set_viewport_size({"width": width, "height": 800})
            page.evaluate(LOAD, scope)
            assert page.evaluate(PICTURES.read_text()) == [], width
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            for preset, shown in page.evaluate(SLOTS):
                widest[preset][width] = max(widest[preset][width], shown)

    add_to_cart(page, "/tsentr/product/pepperoni")
    expect(page.locator(f"#{slug} article")).to_have_count(count)
    # The demo's own hundred cards would only repeat these.
    page.evaluate(
        "document.querySelectorAll('main > section:not(#pribory)').forEach(s => s.remove())"
    )
    measure(f"#{slug}")
    visitor.inspect("site-every-item")
    columns = (
        "getComputedStyle(document.querySelector('.grid')).gridTemplateColumns.split(' ').length"
    )
    assert page.evaluate(columns) == 4
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate(columns) == 2
    visitor.inspect("site-every-item")
    for path, last in (("product/pepperoni", "option"), ("cart", "thumb")):
        page.goto(f"/tsentr/{path}")
        expect(page.locator(f"[data-preset={last}]")).to_be_visible()
        measure("main")

    presets = {preset["name"]: preset for preset in owner.rows("presets")}
    assert set(widest) == {name for name in presets if "@" not in name} - {"whole"}
    for name, shown in widest.items():
        # With no @2x of its own, a thumb is made for a dense screen.
        needed = max(shown.values()) * (2 if name == "thumb" else 1)
        assert needed <= presets[name]["width"] <= needed * 1.05, name
