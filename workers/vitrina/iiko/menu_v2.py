"""Staging rows from format 2 of /api/2/menu/by_id."""

from collections.abc import Iterable

from vitrina.iiko import placements
from vitrina.iiko.modifier_sets import Fields, ModifierSets, entries, fields, limits

GROUPS_FIELD = "itemModifierGroups"


def rows(menu: Fields, sets: ModifierSets) -> dict[str, Iterable[Fields]]:
    accounting_groups = placements.by_id(menu.get("productCategories"))

    def read_dish(item: Fields) -> Fields:
        return {
            "id": item.get("itemId"),
            "sku": item.get("sku"),
            "type": item.get("type"),
            "orderItemType": item.get("orderItemType"),
            "schemaId": item.get("modifierSchemaId"),
            "splittable": item.get("canBeDivided"),
            "byWeight": item.get("useBalanceForSell"),
            "measureUnit": item.get("measureUnit"),
            "openPrice": item.get("canSetOpenPrice"),
            "allergens": item.get("allergens"),
            "accountingGroup": placements.accounting_group(accounting_groups, item),
            "taxes": placements.tax(fields(item.get("taxCategory"))),
        }

    def read_size(size: Fields) -> Fields:
        return read_portion(size) | sets.reference(size, GROUPS_FIELD)

    dishes = placements.dish_rows(
        menu["itemCategories"], "itemSizes", read_schedule, read_dish, read_size
    )
    combos = (
        placements.combo_row(combo)
        for category in entries(menu.get("comboCategories"))
        for combo in entries(category.get("combos"))
    )
    return {
        "DISH": [*dishes, *combos],
        "GROUP": sets.group_rows("itemGroupId", "byDefault", "canBeDivided"),
        "MODIFIER": map(read_modifier, sets.modifiers.values),
    }


def read_schedule(category: Fields) -> list[Fields]:
    return placements.periods(category.get("schedules"), "begin", "end", "daysOfWeek")


def read_portion(portion: Fields) -> Fields:
    return {
        "prices": portion.get("prices"),
        "weight": portion.get("portionWeightGrams"),
        "nutrition": portion.get("nutritionPerHundredGrams"),
    }


def read_modifier(modifier: Fields) -> Fields:
    return read_portion(modifier) | {
        "id": modifier.get("itemId"),
        "name": modifier.get("name"),
        "sku": modifier.get("sku"),
        "hidden": modifier.get("isHidden"),
        "limits": limits(modifier, "byDefault"),
        "weightUnit": modifier.get("measureUnitType"),
        "picture": placements.picture(modifier),
        "allergens": modifier.get("allergenGroups"),
        "independentQuantity": modifier.get("independentQuantity"),
        "taxes": placements.tax(fields(modifier.get("taxCategory"))),
    }
