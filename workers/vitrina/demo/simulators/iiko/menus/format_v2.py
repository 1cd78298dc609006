"""A menu as /api/2/menu/by_id gives it in format 2: every modifier in full under every size."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

import orjson

from vitrina.demo.simulators.iiko.menu import Dish, Group, Limits, Menu, Modifier, Nutrition, Price
from vitrina.demo.simulators.iiko.organizations import Organization

Json = dict[str, Any]

FISCAL: Json = {
    "customerTagGroups": [],
    "paymentSubject": "COMMODITY",
    "paymentSubjectCode": "1",
    "outerEanCode": None,
    "isMarked": False,
    "barcodes": None,
}


def render_v2(menu: Menu, organizations: Sequence[Organization], origin: str = "") -> bytes:
    group = cache(partial(_group, menu, organizations, origin))
    reply = {
        "productCategories": menu.accounting_groups(),
        "customerTagGroups": [],
        "revision": 0,
        "formatVersion": 2,
        "id": int(menu.id),
        "name": menu.name,
        "description": "",
        "buttonImageUrl": None,
        "intervals": [],
        "itemCategories": [
            {
                "id": menu.id_of("category", name),
                "name": name,
                "description": "",
                "buttonImageUrl": None,
                "headerImageUrl": None,
                "iikoGroupId": None,
                "items": [_dish(menu, organizations, origin, dish, group) for dish in dishes],
                **_schedule(menu, name),
                "isHidden": False,
                "tags": [],
                "labels": [],
            }
            for name, dishes in menu.categories().items()
        ],
        "comboCategories": [],
    }
    return orjson.dumps(reply)


def _schedule(menu: Menu, category: str) -> Json:
    periods = menu.schedules.get(category, [])
    return {
        "scheduleId": menu.id_of("schedule", category) if periods else None,
        "scheduleName": category if periods else None,
        "schedules": [{"begin": p.begin, "end": p.end, "daysOfWeek": p.days} for p in periods],
    }


def _dish(
    menu: Menu,
    organizations: Sequence[Organization],
    origin: str,
    dish: Dish,
    group: Callable[[Group, str | None], Json],
) -> Json:
    return {
        "sku": dish.sku,
        "name": dish.corrupt.get("name", dish.name),
        "description": dish.description,
        "allergens": [menu.allergen(code) for code in dish.allergens],
        "tags": [],
        "labels": [],
        "itemSizes": [
            {
                "sku": dish.size_sku(size),
                "sizeCode": size.name or None,
                "sizeName": size.name,
                "isDefault": size is dish.sizes[0],
                "portionWeightGrams": float(size.weight),
                "itemModifierGroups": [group(g, size.id) for g in dish.groups],
                "sizeId": size.id,
                "nutritionPerHundredGrams": _nutrition(dish.nutrition, []),
                "prices": _prices(dish, size.price, organizations),
                "nutritions": [_nutrition(dish.nutrition, organizations)],
                "isHidden": False,
                "measureUnitType": dish.unit,
                "buttonImageUrl": dish.picture and dish.picture.url(origin),
            }
            for size in dish.sizes
        ],
        "itemId": dish.corrupt.get("id", dish.id),
        "modifierSchemaId": dish.schema and menu.id_of("schema", dish.schema),
        "modifierSchemaName": dish.schema,
        "taxCategory": None if dish.vat is None else menu.tax_category(dish.vat),
        "type": dish.type,
        "canBeDivided": dish.splittable,
        "canSetOpenPrice": False,
        "useBalanceForSell": bool(dish.weighed_in),
        "measureUnit": dish.weighed_in or "порц",
        "productCategoryId": menu.id_of("accounting", dish.accounting_group),
        **FISCAL,
        "isHidden": False,
        "orderItemType": dish.order_item_type,
    }


def _group(
    menu: Menu,
    organizations: Sequence[Organization],
    origin: str,
    group: Group,
    size_id: str | None,
) -> Json:
    return {
        "name": group.name,
        "description": "",
        "restrictions": _restrictions(group.limits),
        "items": [
            {
                "sku": modifier.sku,
                "name": modifier.corrupt.get("name", modifier.name),
                "description": modifier.description,
                "restrictions": _restrictions(limits),
                "allergenGroups": [menu.allergen(code) for code in modifier.allergens],
                "nutritionPerHundredGrams": _nutrition(modifier.nutrition, []),
                "portionWeightGrams": float(modifier.weight),
                "tags": [],
                "labels": [],
                "itemId": modifier.corrupt.get("id", modifier.id),
                "isHidden": False,
                "prices": _prices(
                    modifier, modifier.prices.get(size_id, modifier.prices[None]), organizations
                ),
                "position": position,
                "independentQuantity": modifier.independent,
                "productCategoryId": menu.id_of("accounting", modifier.accounting_group),
                **FISCAL,
                **(
                    {} if modifier.vat is None else {"taxCategory": menu.tax_category(modifier.vat)}
                ),
                "measureUnitType": "GRAM",
                "buttonImageUrl": modifier.picture and modifier.picture.url(origin),
            }
            for position, (modifier, limits) in enumerate(group.live_links())
        ],
        "canBeDivided": group.splittable,
        "itemGroupId": group.id,
        "isHidden": False,
        "childModifiersHaveMinMaxRestrictions": group.child_limits,
        "sku": group.sku,
    }


def _prices(
    item: Dish | Modifier, price: Price, organizations: Sequence[Organization]
) -> list[Json]:
    return [
        {"organizationId": o.id, "price": item.corrupt.get("price", _double(price.at(o)))}
        for o in organizations
    ]


def _double(price: float | None) -> float | None:
    return None if price is None else float(price)


def _nutrition(nutrition: Nutrition, organizations: Sequence[Organization]) -> Json:
    return {
        **nutrition.fields(),
        "organizations": [o.id for o in organizations],
        "saturatedFattyAcid": None,
        "salt": None,
        "sugar": None,
    }


def _restrictions(limits: Limits) -> Json:
    return {
        "minQuantity": limits.min,
        "maxQuantity": limits.max,
        "freeQuantity": limits.free,
        "byDefault": limits.default,
        "hideIfDefaultQuantity": False,
    }
