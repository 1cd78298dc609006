"""Staging rows from /api/menu/v3/by_id, whose dishes refer to dictionaries by id."""

from collections import defaultdict
from collections.abc import Iterable

from vitrina.iiko import placements
from vitrina.iiko.modifier_sets import Fields, ModifierSets, entries, limits
from vitrina.iiko.placements import by_id, look_up

GROUPS_FIELD = "modifierGroups"


def rows(menu: Fields, sets: ModifierSets) -> dict[str, Iterable[Fields]]:
    products = by_id(menu.get("products"))
    accounting_groups = by_id(menu.get("productCategories"))
    allergen_groups = by_id(menu.get("allergenGroups"))
    schedules = by_id(menu.get("schedules"))
    tax_categories = by_id(menu.get("taxCategories"))
    modifiers = definitions(menu)

    def taxes(owner: Fields) -> list[Fields]:
        base = look_up(tax_categories, owner.get("taxCategoryId"))
        found = placements.tax(base)
        for override in entries(menu.get("overrideTaxCategories")):
            if look_up(tax_categories, override.get("baseTaxCategoryId")) == base:
                new = look_up(tax_categories, override.get("newTaxCategoryId"))
                found += placements.tax(new, override.get("orderTypeId"))
        return found

    def allergens(owner: Fields) -> list[Fields]:
        ids = owner.get("allergenGroupIds")
        return [look_up(allergen_groups, key) for key in ids] if isinstance(ids, list) else []

    def read_schedule(category: Fields) -> list[Fields]:
        schedule = look_up(schedules, category.get("scheduleId"))
        return placements.periods(schedule.get("periods"), "from", "to", "weekDays")

    def read_dish(item: Fields) -> Fields:
        product = look_up(products, item.get("productId"))
        return sets.reference(item, GROUPS_FIELD) | {
            "id": item.get("productId", item.get("comboId")),
            "sku": product.get("sku"),
            "type": "COMBO" if item.get("itemType") == "COMBO" else product.get("type"),
            "orderItemType": product.get("orderItemType"),
            "schemaId": product.get("modifierSchemaId"),
            "splittable": product.get("splittable"),
            "byWeight": product.get("useBalanceForSell"),
            "measureUnit": product.get("measureUnit"),
            "openPrice": product.get("canSetOpenPrice"),
            "allergens": allergens(item),
            "accountingGroup": placements.accounting_group(accounting_groups, product),
            "taxes": taxes(product),
        }

    def read_size(size: Fields) -> Fields:
        return ({"taxes": taxes(size)} if size.get("taxCategoryId") else {}) | {
            "prices": [{"price": size.get("price")}],
            "weight": size.get("weight"),
            "nutrition": size.get("nutritions"),
        }

    def read_modifier(link: Fields) -> Fields:
        definition = look_up(modifiers, link.get("id"))
        modifier = definition | link
        return ({} if definition else {"dangling": True}) | {
            "id": link.get("id"),
            "name": modifier.get("name"),
            "sku": definition.get("sku"),
            "prices": definition.get("sizePrices"),
            "hidden": modifier.get("isHidden"),
            "limits": limits(modifier, "defaultQuantity"),
            "weight": modifier.get("weight"),
            "weightUnit": modifier.get("measureUnitType"),
            "picture": placements.picture(modifier),
            "nutrition": definition.get("nutritions"),
            "allergens": allergens(definition),
            "independentQuantity": definition.get("independentQuantity"),
            "taxes": taxes(definition),
        }

    dishes = placements.dish_rows(
        menu["itemsGroups"], "sizePrices", read_schedule, read_dish, read_size
    )
    return {
        "DISH": [*dishes],
        "GROUP": sets.group_rows("id", "defaultQuantity", "splittable"),
        "MODIFIER": map(read_modifier, sets.modifiers.values),
    }


def definitions(menu: Fields) -> dict[str, Fields]:
    """A modifier defined twice keeps the prices of both, so that a conflict is seen."""
    known = by_id(menu.get("modifiers"))
    repeated: defaultdict[str, list[Fields]] = defaultdict(list)
    for modifier in entries(menu.get("modifiers")):
        kept = look_up(known, modifier.get("id"))
        if kept and kept is not modifier:
            repeated[str(kept.get("id"))] += entries(modifier.get("sizePrices"))
    for key, prices in repeated.items():
        kept = look_up(known, key)
        kept["sizePrices"] = entries(kept.get("sizePrices")) + prices
    return known
