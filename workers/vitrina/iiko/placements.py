"""What the two menu formats have in common: categories of dishes, each with its sizes."""

from collections.abc import Callable, Iterator
from typing import Any

from vitrina.iiko.modifier_sets import Fields, entries, fields


def by_id(listed: object) -> dict[str, Fields]:
    return {str(entry.get("id")).lower(): entry for entry in entries(listed)}


def look_up(known: dict[str, Fields], key: object) -> Fields:
    return known.get(str(key).lower(), {}) if key is not None else {}


def dish_rows(
    categories: list[Any],
    sizes_field: str,
    read_schedule: Callable[[Fields], list[Fields]],
    read_dish: Callable[[Fields], Fields],
    read_size: Callable[[Fields], Fields],
) -> Iterator[Fields]:
    """A row for each size of each placement. One without "prices" has no size to speak of."""
    for category in categories:
        items = fields(category).get("items", [])
        if not isinstance(category, dict) or not isinstance(items, list):
            yield {"name": fields(category).get("name"), "malformed": "items"}
            continue
        schedule = read_schedule(category)
        for item in entries(items):
            dish = read_dish(item) | {
                "name": item.get("name"),
                "description": item.get("description"),
                "category": {"id": category.get("id"), "name": category.get("name")},
                "schedule": schedule,
            }
            sizes = item.get(sizes_field, [])
            if not isinstance(sizes, list) or not all(isinstance(size, dict) for size in sizes):
                yield dish | {"malformed": sizes_field}
                continue
            if not sizes:
                yield dish
            for position, size in enumerate(sizes):
                yield {
                    **dish,
                    **read_size(size),
                    "sku": size.get("sku") or dish["sku"],
                    "sizeId": size.get("sizeId"),
                    "sizeName": size.get("sizeName"),
                    "sizeCode": size.get("sizeCode"),
                    "sizePosition": position,
                    "isDefault": size.get("isDefault"),
                    "weightUnit": size.get("measureUnitType"),
                    "picture": picture(size),
                    "hidden": [owner.get("isHidden") for owner in (category, item, size)],
                }


def picture(owner: Fields) -> object:
    return fields(owner.get("image")).get("url") or owner.get("buttonImageUrl")


def periods(listed: object, start: str, end: str, days: str) -> list[Fields]:
    return [{"from": p.get(start), "to": p.get(end), "days": p.get(days)} for p in entries(listed)]


def combo_row(combo: Fields) -> Fields:
    return {"id": combo.get("id"), "name": combo.get("name"), "type": "COMBO"}


def accounting_group(known: dict[str, Fields], product: Fields) -> Fields:
    key = product.get("productCategoryId")
    return {"id": key, "name": look_up(known, key).get("name")}


def tax(category: Fields, order_type: object = None) -> list[Fields]:
    """A tax category as a list of one, or of none if there is no such category."""
    found = {"name": category.get("name"), "percentage": category.get("percentage")}
    return [found | {"orderTypeId": order_type}] if category else []
