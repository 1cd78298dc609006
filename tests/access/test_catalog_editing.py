"""Edits that are stale, partial, concurrent, unsafe or malformed."""

import itertools
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.access.editing import open_shop
from tests.access.people import error, result, unique
from tests.servers import eventually

ODD_VALUES = [None, "", "x" * 10_001, "NaN", -1, 1.5, 10**30, True, [None], [[1]], [{}], {"a": 1}]


@pytest.fixture(scope="module")
def shop(admin, new_chain):
    with open_shop(admin, new_chain) as opened:
        yield opened


@pytest.fixture
def together(stack, sql):
    """Sends requests so that each has begun before any may edit, and gives their statuses."""

    def run(*requests):
        waiting = "select 1 from pg_stat_activity where wait_event = 'advisory' and usename <> user"
        with ThreadPoolExecutor() as pool, psycopg.connect(stack.dsn) as holder:
            holder.execute("select catalog.begin_edit()")
            replies = [pool.submit(request) for request in requests]
            eventually(lambda: len(sql(waiting)) >= len(requests))
        return sorted(reply.result().status_code for reply in replies)

    return run


def test_an_omitted_field_is_left_alone_and_null_clears_it(shop):
    tags = [shop.add("tag", name=unique("Метка"))]
    id = shop.add("product", name=unique("Суп"), subtitle="А", description="Б", tag_ids=tags)
    shop.edit("product", id, subtitle=None)
    product = shop.read("product", id)
    assert (product["subtitle"], product["description"], product["tag_ids"]) == (None, "Б", tags)
    shop.edit("product", id, tag_ids=None)
    assert shop.read("product", id)["tag_ids"] == []
    assert error(shop.try_edit("product", id, name=None)) == (422, "REQUIRED", "name")


def test_a_stale_version_gets_409_whichever_part_changed(shop):
    id = shop.draft("Чизкейк")
    stale = shop.at_version("product", id)
    variant = shop.editor.row("variants", product_id=id)["id"]
    own = {"variant_id": variant, "version": stale["version"]}
    saved = shop.editor.call("update_variant", fields={"name": "Кусок"}, **own)

    for reply in (
        shop.editor.post("save_product", fields={"subtitle": "Поздно"}, **stale),
        shop.editor.post("set_product_status", status="ARCHIVED", **stale),
        shop.editor.post("delete_variant", **own),
    ):
        assert error(reply) == (409, "STALE_VERSION", "version")
        assert reply.json()["details"] == {"version": saved["version"]}
    unversioned = shop.editor.post("save_product", product_id=id, fields={})
    assert error(unversioned) == (422, "REQUIRED", "version")


def test_of_two_edits_of_one_version_one_wins(shop, together):
    where = shop.at_version("product", shop.draft())

    def edit():
        return shop.editor.post("save_product", fields={"subtitle": unique("a")}, **where)

    assert together(edit, edit) == [200, 409]


def test_two_harmless_edits_cannot_add_a_blocker_between_them(shop, together):
    id = shop.publish("Чизкейк")
    result(shop.bulk(id, add_category_ids=[shop.category()]))
    first, second = shop.read("product", id)["category_ids"]
    assert together(
        lambda: shop.try_edit("category", first, enabled=False),
        lambda: shop.try_edit("category", second, enabled=False),
    ) == [200, 422]


def test_the_checklist_holds_before_and_after_publication(shop):
    id = shop.draft("Сет обеденный")
    [blocker] = shop.editor.call("publication_checklist", product_id=id)
    assert blocker["rule"] == "REQUIRED_GROUP_EMPTY"
    assert error(shop.bulk(id, status="PUBLISHED"))[:2] == (422, "NOT_PUBLISHABLE")

    soup = shop.option("Суп дня")
    result(shop.bulk(id, status="PUBLISHED", add_option_ids=[soup]))
    refused = shop.try_edit("option", soup, enabled=False)
    assert error(refused)[:2] == (422, "WOULD_BLOCK")
    named = {"product_id": id, "product": shop.read("product", id)["name"]}
    assert refused.json()["details"] == [blocker | named]
    assert shop.read("option", soup)["enabled"]


def test_a_bulk_action_or_a_new_order_applies_whole_or_not_at_all(shop):
    ready, empty, tag = shop.draft("Вилка"), shop.draft(), shop.add("tag", name=unique("Метка"))
    before = shop.read("product", ready)
    assert error(shop.bulk(ready, empty, add_tag_ids=[tag], status="PUBLISHED"))[0] == 422
    assert error(shop.bulk(ready, 10**9, add_tag_ids=[tag])) == (422, "NOT_FOUND", "product_ids")
    assert shop.read("product", ready) == before

    parent = shop.category()
    a, b, c = (shop.category(parent_id=parent) for _ in range(3))
    level = {"parent_id": parent, "previous_ids": [c, a, b]}
    shop.editor.call(
        "reorder_categories", parent_id=parent, previous_ids=[a, b, c], category_ids=[c, a, b]
    )
    for stale in ([b, a], [a, b, b], [a, b, c, parent]):
        reply = shop.editor.post("reorder_categories", category_ids=stale, **level)
        assert error(reply) == (409, "STALE_LIST", "category_ids")
    assert [row["id"] for row in shop.editor.rows("categories", parent_id=parent)] == [c, a, b]


def test_earlier_content_is_restored_from_the_history(shop):
    id = shop.publish("Тирамису", description="Было")
    shop.edit("product", id, description="Стало")
    last, earlier, *_ = shop.editor.rows("product_history", product_id=id)
    assert (last["author"], last["content"]["description"]) == (shop.editor.email, "Стало")
    where = shop.at_version("product", id)
    shop.editor.call("restore_product", revision=earlier["revision"], **where)
    assert shop.editor.rows("product_history", product_id=id)[0]["content"] == earlier["content"]


def test_continuous_editing_does_not_postpone_the_storefront(shop, admin):
    id = shop.publish("Чизкейк")
    shop.await_served("products", id)
    admin.call("set_setting", key="edit_debounce", value="1 second")
    numbers = itertools.count()

    def edit_and_look():
        shop.edit("product", id, subtitle=f"Правка {next(numbers)}")
        return shop.served("products", id)["subtitle"]

    eventually(edit_and_look)
    admin.call("set_setting", key="edit_debounce", value="0 seconds")


@pytest.mark.parametrize(
    ("item", "field"),
    [
        ({"type": "card", "link": "javascript:alert(1)"}, "link"),
        ({"type": "card", "link": " JaVa\tScript:alert(1)"}, "link"),
        ({"type": "card", "link": "data:text/html,x"}, "link"),
        ({"type": "card", "link": "//example.com"}, "link"),
        ({"type": "card", "link": "/\\example.com"}, "link"),
        ({"type": "card", "starts_at": "2030-01-02", "ends_at": "2030-01-01"}, "ends_at"),
        ({"type": "card", "size": "3x3"}, "size"),
        ({"type": "card", "starts_at": "soon"}, "starts_at"),
        ({"type": "poster"}, "type"),
        ({"type": "product"}, "product_id"),
        ({"product_id": 10**9}, "product_id"),
        ({"id": 10**9}, "id"),
    ],
)
def test_a_bad_grid_item_is_named_by_its_place(shop, item, field):
    fields = {"name": "Сетка", "items": [{"type": "card"}, item]}
    assert error(shop.editor.post("save_grid", fields=fields))[::2] == (422, f"items.1.{field}")


@pytest.mark.parametrize(
    "period",
    [
        {"from": "7:00"},
        {"from": "25:00", "to": "1:00"},
        {"days": [0], "from": "1:00", "to": "2:00"},
    ],
)
def test_hours_that_cannot_be_read_are_refused(shop, period):
    reply = shop.editor.post("save_product", fields={"name": "Каша", "hours": [period]})
    assert error(reply) == (422, "INVALID_VALUE", "hours")


@pytest.mark.deep
def test_any_value_in_any_field_is_taken_or_refused_in_the_one_shape(shop, sql):
    product = shop.draft("Вилка")
    variant = shop.editor.row("variants", product_id=product)["id"]
    version = shop.read("product", product)["version"]
    name = {"name": unique("Имя")}
    axis, attribute = shop.add("axis", **name), shop.add("attribute", **name)

    def save(kind, /, **needed):
        return lambda odd: shop.editor.rehearse(f"save_{kind}", fields=needed | odd)

    calls = {kind: save(kind, **name) for kind in ("product", "category", "grid", "badge")} | {
        "option": save("option", kind="OTHER", **name),
        "variant_option": save("axis_value", axis_id=axis, **name),
        "attribute_value": save("attribute_value", attribute_id=attribute, **name),
        "modifier_group_profile": save("group_profile", group_key="ungrouped"),
        "grid_item": lambda odd: save("grid", **name)({"items": [{"type": "card"} | odd]}),
        "bulk": lambda odd: shop.editor.rehearse(
            "edit_products", product_ids=[product], versions=[version], changes=odd
        ),
        "variant": lambda odd: shop.editor.rehearse(
            "update_variant", variant_id=variant, version=version, fields=odd
        ),
    }
    # One field of each type in a shape stands for the others.
    fields = """
        select distinct on (atttypid) attname from pg_attribute where attrelid = %s::regclass
        order by atttypid, attnum
    """
    for shape, call in calls.items():
        for row, value in itertools.product(sql(fields, f"catalog.{shape}_fields"), ODD_VALUES):
            reply = call({row["attname"]: value})
            if not reply.is_success:
                status, code, field = error(reply)
                assert status in (409, 422), (shape, row, value, code)
                assert field or code == "NOT_PUBLISHABLE", (shape, row, value, code)
        assert error(call({"unknown": 1}))[:2] == (422, "UNKNOWN_FIELD")
        assert error(call({row["attname"]: "a\0b"}))[0] < 500
    nan = calls["variant"]({"weight_override": "NaN"})
    assert error(nan) == (422, "INVALID_VALUE", "weight_override")
