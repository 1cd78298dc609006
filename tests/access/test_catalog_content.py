"""What a content manager writes, as a storefront developer reads it."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.access.editing import open_shop
from tests.access.people import error, result, unique
from tests.servers import eventually

MARKUP = "<img src=x onerror=\"alert('&amp;')\"> \\ %s"
SEO = {"seo_title": "Заголовок", "seo_description": "Для поиска", "seo_h1": "Шапка"}
SERVED_SEO = {"title": "Заголовок", "description": "Для поиска", "h1": "Шапка"}
ALWAYS = [{"days": [1, 2, 3, 4, 5, 6, 7], "from": "00:00", "to": "24:00"}]


@pytest.fixture(scope="module")
def shop(admin, new_chain):
    with open_shop(admin, new_chain) as opened:
        yield opened


def test_every_field_of_a_product_and_its_variants_is_served(shop):
    code = unique("code")
    attribute = shop.add("attribute", name="Острота", code=code)
    axis = shop.add("axis", name="Объём", code=code, ui_type="TILES")
    litre = shop.add("axis_value", axis_id=axis, name="1 литр", short_name="1", code="1000")
    own = {"name": MARKUP, "slug": code, "subtitle": "Свой", "description": "Из\nягод"}
    own |= {"composition": "Клюква", "hours": ALWAYS}
    id = shop.draft(
        **own | SEO,
        tag_ids=[shop.add("tag", name="Постное", slug=code)],
        badge_ids=[
            shop.add("badge", name="Хит", code=code, color="#f00"),
            shop.add("badge", name=unique("Старый"), is_active=False),
        ],
        attribute_value_ids=[shop.add("attribute_value", attribute_id=attribute, name="Нет")],
    )
    small = shop.add_variant(id, "Морс 0,5 л", name="Стакан", code="S", weight_override=450.5)
    large = shop.add_variant(id, "Морс 1 л", variant_option_id=litre, is_default=True)
    shop.edit("product", id, variant_order=[large, small])
    result(shop.bulk(id, status="PUBLISHED"))

    product = shop.await_served("products", id)
    first, second = product.pop("variants")
    expected = own | {
        "seo": SERVED_SEO,
        "tags": [{"slug": code, "name": "Постное"}],
        "badges": [{"code": code, "name": "Хит", "color": "#f00", "image": None}],
        "attributes": [{"code": code, "name": "Острота", "values": ["Нет"]}],
        "axis": {"code": code, "name": "Объём", "ui_type": "TILES"},
        "primary_category_id": shop.read("product", id)["category_ids"][0],
        "default_variant_id": large,
    }
    assert product | expected == product
    assert first | {"name": "1 литр", "short_name": "1", "axis_value": "1000"} == first
    assert second | {"name": "Стакан", "code": "S", "price": 13000, "is_default": False} == second
    assert (first["weight"]["value"], second["weight"]["value"]) == (1000, 450.5)


def test_what_is_not_curated_comes_from_iiko(shop):
    product = shop.await_served("products", shop.publish("Маргарита 25 см", "Маргарита 30 см"))
    assert (product["description"], product["composition"]) == ("Моцарелла, томаты",) * 2
    small, large = product["variants"]
    assert (small["name"], large["name"], large["price"]) == ("25 см", "30 см", 55000)
    assert small["weight"] == {"value": 380, "unit": "GRAM"}
    assert small["nutrition"].keys() == {"energy", "proteins", "fats", "carbs"}


def test_every_field_of_a_category_and_its_grid_is_served(shop):
    own = {"name": MARKUP, "slug": unique("menu"), "parent_id": shop.category(), "hours": ALWAYS}
    own |= {"short_description": "Кратко", "description": "Подробно", "show_in_menu": False}
    id = shop.category(**own | SEO)
    grid = shop.read("category", id)["grid_id"]
    items = [
        {"type": "banner", "size": "full", "title": MARKUP, "link": "https://example.com/?a=1"},
        {"type": "product", "size": "2x2", "product_id": shop.publish("Чизкейк")},
        {"type": "card", "title": "Акция", "text": "Два за один", "link": "/promo"},
        {"type": "video", "size": "2x1", "link": "https://example.com/a.mp4"},
    ]
    shop.edit("grid", grid, items=items)
    category = shop.await_served("categories", id)
    assert category | own | {"seo": SERVED_SEO, "grid": items, "available": True} == category

    as_read = shop.read("grid", grid)["items"]
    shop.edit("grid", grid, items=[as_read[3], *({"id": item["id"]} for item in as_read[2::-1])])
    shop.await_served("categories", id, lambda category: category["grid"] == items[::-1])


def test_options_are_attached_in_bulk_and_their_group_takes_its_settings(shop):
    ids = [shop.publish("Маргарита 25 см"), shop.publish("Маргарита 30 см")]
    options = [shop.option("Халапеньо", "TOPPING", description="Остро")]
    options += [shop.option("Моцарелла", "INGREDIENT"), shop.option("Соус сырный", "SAUCE")]
    where = {"restaurant_id": shop.chain.restaurant_id, "name": "Добавки"}
    key = shop.editor.row("iiko_groups", **where)["group_key"]
    settings = {"hint": "До пяти", "ui_type": "COUNTER", "is_collapsed": True}
    shop.add("group_profile", group_key=key, display_name="Сверху", **settings)
    result(shop.bulk(*ids, add_option_ids=options))

    option = shop.await_served("options", options[0])
    assert option | {"kind": "TOPPING", "name": "Халапеньо", "description": "Остро"} == option
    [set_id] = {shop.served("products", id)["variants"][0]["option_set_id"] for id in ids}
    [group] = shop.served("option_sets", set_id)["groups"]
    assert group | settings | {"id": key, "name": "Сверху"} == group
    assert [option["option_id"] for option in group["options"]] == options[:2]
    taken = shop.try_edit("option", options[1], modifier_ids=[shop.modifiers["Халапеньо"]])
    assert error(taken) == (409, "ALREADY_BOUND", "modifier_ids")


def test_a_secret_product_is_served_only_by_its_slugs(shop):
    old, new = unique("old"), unique("new")
    id = shop.publish("Тирамису", name="Тайный торт", slug=old, is_secret=True)
    shop.edit("product", id, slug=new)
    shop.await_served("products", shop.publish("Вилка"))

    for slug in (old, new):
        assert result(shop.ask("product", slug=slug))["product"]["slug"] == new
    assert (shop.served("products", id), result(shop.ask("search", q="тайный"))) == (None, [])
    assert id in [found["id"] for found in shop.editor.call("search_products", query="ТАЙНЫЕ")]
    result(shop.bulk(id, status="ARCHIVED"))
    eventually(lambda: shop.ask("product", slug=new).is_error)
    assert error(shop.ask("product", slug=new)) == (404, "UNKNOWN_PRODUCT", "slug")


def test_search_forgives_case_forms_and_typos(shop):
    id = shop.publish("Наггетсы", name="Цыплёнок в панировке")
    slug = shop.await_served("products", id)["slug"]
    found = {"id": id, "slug": slug, "name": "Цыплёнок в панировке"}
    for query in ("ЦЫПЛЕНОК", "панировка", "ципленка"):
        hits = result(shop.ask("search", q=query))
        assert hits == [found | {"available": True, "from_price": 26000}], query
    assert result(shop.ask("search", q="eq.1")) == []


def test_a_franchisee_hides_a_product_in_its_own_restaurant_and_is_told_why(shop, rival):
    id, owner = shop.publish("Греческий салат"), shop.chain.owner
    where = {"product_id": id, "restaurant_id": shop.chain.restaurant_id}
    shop.await_served("products", id)
    assert error(rival.owner.post("hide_product", reason="Нет", **where))[0] == 404

    owner.call("hide_product", reason="Нет феты", **where)
    eventually(lambda: not shop.served("products", id))
    [reason] = owner.call("why_not_on_site", **where)
    assert (reason["code"], reason["author"]) == ("HIDDEN_HERE", owner.email)
    assert shop.editor.row("board", **where)["is_hidden"]

    shop.editor.call("hide_product", reason="Отзыв", **where)
    owner.call("show_product", **where)
    assert owner.row("hidings", **where)["hidden_by"] is None
    assert error(owner.post("show_product", **where))[:2] == (409, "HIDDEN_BY_HEAD_OFFICE")
    shop.editor.call("show_product", **where)
    shop.await_served("products", id)


def test_dates_and_expiries_take_effect_by_the_clock_alone(shop):
    id, category = shop.publish("Чизкейк"), shop.category()
    shop.await_served("products", id)
    grid, soon = shop.read("category", category)["grid_id"], datetime.now(UTC) + timedelta(0, 3)
    later = (soon + timedelta(seconds=1)).isoformat()
    where = {"product_id": id, "restaurant_id": shop.chain.restaurant_id}
    shop.editor.call("hide_product", reason="Печём", ends_at=soon.isoformat(), **where)
    items = [{"type": "card", "ends_at": later}, {"type": "banner", "starts_at": later}]
    shop.edit("grid", grid, items=items)

    shop.await_served("categories", category, lambda found: found["grid"][0]["type"] == "banner")
    assert shop.served("products", id)


def test_a_draft_is_seen_only_in_a_preview(shop):
    id, where = shop.draft("Чизкейк"), {"restaurant_id": shop.chain.restaurant_id}

    def previewed(**options):
        menu = shop.editor.call("preview_menu", **where | options)
        return [p["variants"][0]["price"] for p in menu["products"] if p["id"] == id]

    assert (previewed(), previewed(with_drafts=False)) == ([27000], [])
    slug = shop.editor.row("products", id=id)["slug"]
    [variant] = shop.editor.call("preview_product", slug=slug, **where)["product"]["variants"]
    assert id in [p["id"] for p in shop.editor.call("preview_search", q="Чизкейк", **where)]
    lines = [{"variant_id": variant["id"], "quantity": 2}]
    assert shop.editor.call("preview_quote", lines=lines, **where)["total"] == 54000
    assert shop.ask("product", slug=slug).status_code == 404
    assert shop.served("products", id) is None
    assert [r["code"] for r in shop.editor.call("why_not_on_site", product_id=id, **where)] == [
        "DRAFT"
    ]


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("search", {}),
        ("search", {"q": " "}),
        ("search", {"q": "я" * 101}),
        ("product", {}),
        ("product", {"slug": "a\0b"}),
        ("product", {"slug": "'; --"}),
    ],
)
def test_a_guests_bad_request_has_the_one_error_shape(shop, path, query):
    assert error(shop.ask(path, **query))[0] < 500
