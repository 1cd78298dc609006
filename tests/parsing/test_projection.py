"""Replies of both formats, through the parser and SQL, each in a transaction that is undone."""

import io
import json
from uuid import UUID

import psycopg
import pytest

from tests.servers import ROOT
from vitrina.iiko import menu_reply

FIXTURES = ROOT / "fixtures/iiko"
ORGANIZATION = json.loads((FIXTURES / "organizations.json").read_text())["organizations"][0]["id"]
DISH, HAM, GROUP = (str(UUID(int=n)) for n in (1, 2, 3))
HOLE = "the value under test"

# The simulator sends size codes in format 2 only.
PROJECTION = {
    "dishes": """
        select dish_id, size_id, name, sku, description, price, is_hidden, required_groups,
            source_data - 'size_code', position
        from iiko_import.dish order by 1, 2""",
    "modifiers": """
        select modifier_id, source_name, source_sku, price, size_prices, source_data
        from iiko_import.imported_modifier order by 1""",
    "links": """
        select d.dish_id, d.size_id, m.modifier_id, to_jsonb(o) - array['id', 'imported_dish_id',
            'imported_modifier_id', 'last_updated_by_run_id', 'updated_at']
        from iiko_import.imported_dish_modifier o
        join iiko_import.imported_dish d on d.id = o.imported_dish_id
        join iiko_import.imported_modifier m on m.id = o.imported_modifier_id
        order by 1, 2, 3, o.group_id""",
    "issues": "select code from iiko_import.import_issue order by 1",
}


@pytest.fixture(scope="module")
def project(database):
    def project(reply):
        text = reply if isinstance(reply, str) else json.dumps(reply)
        rows = menu_reply.staged_rows(io.BytesIO(text.encode()))
        with db.transaction(force_rollback=True):
            run, job = db.execute(
                "select id, sync_run_id"
                " from iiko_import.begin_local_import(restaurant.find_active('centre'), 'FILE')"
            ).fetchone()
            with db.cursor().copy("copy iiko_import.staged_row from stdin") as copy:
                for row in rows:
                    copy.write_row((job, *row))
            db.execute("select iiko_import.apply_menu(%s)", [run])
            return {name: db.execute(query).fetchall() for name, query in PROJECTION.items()}

    with psycopg.connect(database, autocommit=True) as db:
        # Some casts fail only in a plan made for the value at hand.
        db.execute("set plan_cache_mode = force_custom_plan")
        db.execute("set app.settings.master_key = 'a master key for tests'")
        db.execute(
            "insert into restaurant.restaurant (iiko_connection_id, iiko_organization_id, name,"
            " slug, status, timezone, iiko_external_menu_id, iiko_terminal_group_id) values"
            " (franchise.add_connection('chain', 'key'), %s, 'centre', 'centre', 'ACTIVE', 'UTC',"
            " '1', gen_random_uuid())",
            [ORGANIZATION],
        )
        yield project


def fixture(version, **options):
    return json.loads((FIXTURES / f"menu-{version}.json").read_text(), **options)


def v3(link=None, modifier=None, size=None, name="Omelette"):
    """One dish with a modifier, as terse as iiko writes it, and a bystander."""
    group = {"name": "Extras", "id": GROUP, "childModifiersHaveMinMaxRestrictions": True}
    group["items"] = [{"id": HAM} | (link or {})]
    dish = {"productId": DISH, "name": name, "modifierGroups": [group]}
    dish["sizePrices"] = [{"price": 50} if size is None else size]
    tea = {"productId": str(UUID(int=9)), "name": "Tea", "sizePrices": [{"price": 5}]}
    ham = {"id": HAM, "name": "Ham", "restrictions": {"maxQuantity": 2}}
    return {
        "itemsGroups": [{"name": "Eggs", "items": [dish]}, {"name": "Drinks", "items": [tea]}],
        "modifiers": [ham | {"sizePrices": [{"price": 0}]} | (modifier or {})],
    }


def names(projection):
    return [dish[2] for dish in projection["dishes"]]


def test_both_formats_give_the_same_projection(project):
    projection = project(fixture("v2"))
    assert projection["links"]
    assert projection == project(fixture("v3"))


@pytest.mark.parametrize("version", ["v2", "v3"])
def test_key_order_unknown_fields_and_the_spelling_of_numbers_do_not_matter(project, version):
    def drift(pairs):
        return dict(reversed(pairs)) | {"novelty": {"items": [1]}, "barcodes": None}

    drifted = fixture(version, object_pairs_hook=drift, parse_int=float)
    drifted.pop("formatVersion", None)
    assert project(drifted) == project(fixture(version))


def test_v3_may_leave_out_every_default(project):
    projection = project(v3())
    assert (names(projection), projection["issues"]) == (["Omelette", "Tea"], [])
    expected = {"source_name": "Ham", "max_quantity": 2, "is_hidden": False}
    assert projection["links"][0][3].items() >= expected.items()


def test_a_size_has_its_own_tax_category_and_an_order_type_may_override_it(project):
    categories = [{"id": "a", "name": "VAT", "percentage": 22}, {"id": "b", "name": "Без НДС"}]
    override = {"orderTypeId": GROUP, "baseTaxCategoryId": "a", "newTaxCategoryId": "b"}
    reply = v3(size={"price": 50, "taxCategoryId": "A"}) | {
        "products": [{"id": DISH, "taxCategoryId": "b"}],
        "taxCategories": categories,
        "overrideTaxCategories": [override],
    }
    assert [dish[8].get("tax") for dish in project(reply)["dishes"]] == [
        {"any": {"name": "VAT", "percent": 22}, GROUP: {"name": "Без НДС", "percent": 0}},
        None,
    ]


def test_format_2_names_a_tax_category_on_the_dish(project):
    reply = fixture("v2")
    reply["itemCategories"][0]["items"][0]["taxCategory"] = {"name": "VAT", "percentage": 10.0}
    taxes = [dish[8]["tax"] for dish in project(reply)["dishes"] if "tax" in dish[8]]
    assert taxes[0] == {"any": {"name": "VAT", "percent": 10}}


def test_an_absent_price_is_null_and_never_zero(project):
    projection = project(v3(size={}))
    assert (names(projection), projection["issues"]) == (["Tea"], [("NULL_PRICE",)])


def test_a_v3_link_overrides_its_modifier_except_with_null_or_a_price(project):
    link = {"name": None, "restrictions": {"maxQuantity": 5}, "isHidden": False}
    projection = project(v3(link | {"sizePrices": [{"price": 9}]}, {"isHidden": True}))
    expected = {"source_name": "Ham", "max_quantity": 5, "is_hidden": False}
    assert projection["links"][0][3].items() >= expected.items()
    assert projection["modifiers"][0][3] == 0


def test_a_dangling_link_costs_only_itself(project):
    projection = project(v3({"id": str(UUID(int=404))}))
    assert names(projection) == ["Omelette", "Tea"]
    assert projection["issues"] == [("DANGLING_MODIFIER",)]


def test_a_modifier_defined_twice_with_two_prices_is_a_conflict(project):
    reply = v3()
    reply["modifiers"] += v3(modifier={"sizePrices": [{"price": 9}]})["modifiers"]
    assert project(reply)["issues"] == [("PRICE_CONFLICT",)]


def test_a_format_2_combo_is_skipped_with_an_issue(project):
    combos = [{"combos": [{"id": DISH, "name": "Lunch"}]}]
    projection = project(fixture("v2") | {"comboCategories": combos})
    assert projection == project(fixture("v2")) | {"issues": [("COMBO_SKIPPED",)]}


@pytest.mark.parametrize("exponent", ["9" * 30, "-" + "9" * 30])
def test_an_exponent_that_nothing_can_hold_is_an_invalid_price(project, exponent):
    projection = project(json.dumps(v3(size={"price": HOLE})).replace(f'"{HOLE}"', f"1e{exponent}"))
    assert (names(projection), projection["issues"]) == (["Tea"], [("INVALID_PRICE",)])


@pytest.mark.parametrize(
    "number", ["1e400", "-1e400", "1e-400", "1e999999", "9" * 500, "9" * 5000], ids=len
)
def test_a_vast_price_costs_only_its_dish(project, number):
    text = json.dumps(v3(size={"price": HOLE})).replace(f'"{HOLE}"', number)
    assert "Tea" in names(project(text))


@pytest.mark.parametrize("name", ["a\0b", "Tea \ud83c", "\ud83c tea", "\ud83c\u0416"])
def test_nul_or_half_an_emoji_costs_at_most_its_dish(project, name):
    assert "Tea" in names(project(v3(name=name)))


def places(value, seen, path=()):
    """Each kind of field once, as its container and key."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        kind = (*path, key if isinstance(key, str) else "[]")
        if kind not in seen:
            seen.add(kind)
            yield kind, value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key], seen, kind)


@pytest.mark.parametrize(("version", "root"), [("v2", "itemCategories"), ("v3", "itemsGroups")])
@pytest.mark.deep
def test_a_wrong_type_anywhere_never_fails_the_menu(project, version, root):
    groups_astray = {"modifierGroups": [{}], "itemModifierGroups": [{}]}
    reply = fixture(version)
    reply[root] = [category | {"items": category["items"][:1]} for category in reply[root]]
    for kind, owner, key in places(reply, set()):
        right = owner[key]
        for wrong in [None, "x\0", -1e300, [[True]], groups_astray] if kind != (root,) else []:
            owner[key] = wrong
            assert project(reply)["dishes"], (kind, wrong)
        owner[key] = right
