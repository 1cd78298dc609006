import orjson
import pytest

from tests.simulator.harness import v2_dishes, v3_dishes
from vitrina.demo.simulators.iiko.menus.chain import build_chain
from vitrina.demo.simulators.iiko.menus.format_v2 import render_v2
from vitrina.demo.simulators.iiko.menus.format_v3 import render_v3
from vitrina.demo.simulators.iiko.menus.small import build_small
from vitrina.demo.simulators.iiko.organizations import build_organizations


def test_the_chain_has_the_shape_of_a_real_one():
    menu, [centre] = build_chain(), build_organizations(1)
    groups = [group for dish in menu.dishes for group in dish.groups]
    assert (len(menu.dishes), len(menu.modifiers)) == (243, 236)
    assert (len(groups), sum(len(group.links) for group in groups)) == (714, 21_183)
    assert {m for group in groups for m in group.links} == set(menu.modifiers)
    assert len({tuple(dish.groups) for dish in menu.dishes if dish.groups}) == 11
    assert len(render_v3(menu, centre)) == pytest.approx(5.4e6, rel=0.02)
    assert len(render_v2(menu, [centre])) == pytest.approx(19e6, rel=0.02)


def test_a_scaled_chain_repeats_no_id_sku_or_name():
    menu = build_chain(scale=10)
    items = [*menu.dishes, *menu.modifiers]
    for field in ("id", "sku", "name"):
        assert len({getattr(item, field) for item in items}) == 2430 + 236


def test_a_seed_decides_the_menu():
    [centre] = build_organizations(1)
    first, again, other = (render_v3(build_chain(seed), centre) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("build", [build_chain, build_small])
def test_both_formats_describe_the_same_menu(build):
    menu, north = build(), build_organizations(2)[1]
    v3, v2 = orjson.loads(render_v3(menu, north)), orjson.loads(render_v2(menu, [north]))
    prices = {m["id"]: m["sizePrices"][0]["price"] for m in v3["modifiers"]}
    from_v3 = {
        (name, dish["productId"], size.get("sizeId"), size["price"]): [
            (group.get("id"), link["id"], prices[link["id"]])
            for group in dish.get("modifierGroups", [])
            for link in group["items"]
        ]
        for name, dish in v3_dishes(v3).items()
        for size in dish["sizePrices"]
    }
    from_v2 = {
        (name, dish["itemId"], size["sizeId"], size["prices"][0]["price"]): [
            (group["itemGroupId"], link["itemId"], link["prices"][0]["price"])
            for group in size["itemModifierGroups"]
            for link in group["items"]
        ]
        for name, dish in v2_dishes(v2).items()
        for size in dish["itemSizes"]
    }
    assert from_v3 == from_v2
