"""A menu as /api/menu/v3/by_id gives it: one organization, and defaults left out."""

from functools import cache
from typing import Any

import orjson

from vitrina.demo.simulators.iiko.menu import ALLERGENS, Dish, Group, Limits, Menu, Modifier, Price
from vitrina.demo.simulators.iiko.organizations import Organization

Json = dict[str, Any]


def render_v3(menu: Menu, organization: Organization, origin: str = "") -> bytes:
    group = cache(_group)
    vats = {dish.vat for dish in menu.dishes} | {modifier.vat for modifier in menu.modifiers}
    rates = sorted(vat for vat in vats if vat is not None)
    reply = {
        "id": menu.id,
        "name": menu.name,
        "productCategories": menu.accounting_groups(),
        "allergenGroups": [menu.allergen(code) for code in ALLERGENS],
        **_present(schedules=[_schedule(menu, category) for category in menu.schedules]),
        **_present(taxCategories=[menu.tax_category(percent) for percent in rates]),
        "products": [_product(menu, dish) for dish in menu.dishes if not dish.deleted],
        "modifiers": [
            _modifier(menu, modifier, organization, origin)
            for modifier in menu.modifiers
            if not modifier.deleted and "reference" not in modifier.corrupt
        ],
        "itemsGroups": [
            {
                "id": menu.id_of("category", name),
                "name": name,
                **_present(scheduleId=name in menu.schedules and menu.id_of("schedule", name)),
                "items": [
                    _placement(menu, dish, [group(g) for g in dish.groups], organization, origin)
                    for dish in dishes
                ],
            }
            for name, dishes in menu.categories().items()
        ],
    }
    return orjson.dumps(reply, option=orjson.OPT_INDENT_2)


def _schedule(menu: Menu, category: str) -> Json:
    return {
        "id": menu.id_of("schedule", category),
        "name": category,
        "periods": [
            {"from": f"{period.begin}:00", "to": f"{period.end}:00", "weekDays": period.days}
            for period in menu.schedules[category]
        ],
    }


def _product(menu: Menu, dish: Dish) -> Json:
    return {
        "sku": dish.sku,
        "id": dish.corrupt.get("id", dish.id),
        **_present(type=dish.type != "DISH" and dish.type),
        **_present(useBalanceForSell=bool(dish.weighed_in)),
        "measureUnit": dish.weighed_in or "порц",
        "productCategoryId": menu.id_of("accounting", dish.accounting_group),
        "paymentSubjectCode": "1",
        "orderItemType": dish.order_item_type,
        **_present(
            modifierSchemaId=dish.schema and menu.id_of("schema", dish.schema),
            modifierSchemaName=dish.schema,
            splittable=dish.splittable,
            taxCategoryId=dish.vat is not None and menu.tax_category(dish.vat)["id"],
        ),
    }


def _modifier(menu: Menu, modifier: Modifier, organization: Organization, origin: str) -> Json:
    return {
        "sku": modifier.sku,
        "id": modifier.corrupt.get("id", modifier.id),
        "description": modifier.description,
        "name": modifier.corrupt.get("name", modifier.name),
        "restrictions": {},
        "isHidden": False,
        "buttonImageUrl": "",
        "weight": modifier.weight,
        "measureUnitType": "GRAM",
        "tags": [],
        "sizePrices": [
            _present(sizeId=size_id) | _price(modifier, price, organization)
            for size_id, price in modifier.prices.items()
        ],
        **_present(
            image=_image(modifier, origin),
            independentQuantity=modifier.independent,
            taxCategoryId=modifier.vat is not None and menu.tax_category(modifier.vat)["id"],
            nutritions=any(modifier.nutrition) and modifier.nutrition.fields(),
            allergenGroupIds=[menu.id_of("allergen", code) for code in modifier.allergens],
        ),
        "productCategoryId": menu.id_of("accounting", modifier.accounting_group),
        "paymentSubjectCode": "1",
    }


def _placement(
    menu: Menu, dish: Dish, groups: list[Json], organization: Organization, origin: str
) -> Json:
    if "reference" in dish.corrupt:
        first, *rest = groups
        groups = [first | {"items": [*first["items"], {"id": dish.corrupt["reference"]}]}, *rest]
    return _present(
        productId=dish.corrupt.get("id", dish.id),
        name=dish.corrupt.get("name", dish.name),
        description=dish.description,
        sizePrices=[
            {
                **_present(sizeId=size.id, isDefault=size is dish.sizes[0]),
                "sizeName": size.name,
                **_price(dish, size.price, organization),
                **_present(
                    image=_image(dish, origin),
                    weight=size.weight,
                    measureUnitType=dish.unit != "GRAM" and dish.unit,
                    nutritions=any(dish.nutrition) and dish.nutrition.fields(),
                ),
                "sku": dish.size_sku(size),
                "menuItemSizeId": menu.id_of("placement size", dish.id + size.name),
            }
            for size in dish.sizes
        ],
        modifierGroups=groups,
        allergenGroupIds=[menu.id_of("allergen", code) for code in dish.allergens],
        menuItemId=menu.id_of("placement", dish.id),
    )


def _group(group: Group) -> Json:
    return {
        **_present(name=group.name, id=group.id, sku=group.sku),
        "restrictions": _restrictions(group.limits),
        **_present(
            childModifiersHaveMinMaxRestrictions=group.child_limits, splittable=group.splittable
        ),
        "items": [_link(m, limits, group.overrides) for m, limits in group.live_links()],
    }


def _link(modifier: Modifier, limits: Limits, overrides: bool) -> Json:
    link = _present(id=modifier.corrupt.get("id", modifier.id), restrictions=_restrictions(limits))
    if overrides:
        link["name"] = modifier.corrupt.get("name", modifier.name)
        link["restrictions"] = _restrictions(limits)
        if modifier.weight:
            link |= {"weight": modifier.weight, "measureUnitType": "GRAM"}
    return link


def _image(item: Dish | Modifier, origin: str) -> Json | None:
    return {"url": item.picture.url(origin)} if item.picture else None


def _restrictions(limits: Limits) -> Json:
    return _present(
        minQuantity=limits.min,
        maxQuantity=limits.max,
        freeQuantity=limits.free,
        defaultQuantity=limits.default,
    )


def _price(item: Dish | Modifier, price: Price, organization: Organization) -> Json:
    """Unlike other defaults, a zero price is written out."""
    value = item.corrupt.get("price", price.at(organization))
    return {} if value is None else {"price": value}


def _present(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value}
