"""What a restaurant's staff can change in the menu. Replayed in order, edits give the same ids."""

import json
from copy import deepcopy
from typing import Any, Literal

from orjson import Fragment
from pydantic import FiniteFloat, NonNegativeInt

from vitrina.demo.simulators.iiko.account import Account, ControlError, find
from vitrina.demo.simulators.iiko.menu import (
    Dish,
    Limits,
    Modifier,
    Period,
    PictureState,
    Price,
    Size,
    stable_id,
)
from vitrina.demo.simulators.iiko.menus import compose

NO_LIMITS = Limits()


def reprice(
    account: Account,
    item: str,
    price: FiniteFloat | None,
    organization: str | None = None,
    size: str | None = None,
) -> None:
    where = account.organization(organization) if organization else None
    if price is not None and price.is_integer() and abs(price) < 2**53:
        price = int(price)
    for target in _prices(account, account.item(item), size):
        if where:
            target.local[where.id] = price
        else:
            target.base, target.exact, target.local = price, True, {}


def rename(account: Account, item: str, name: str) -> None:
    account.item(item).name = name


def describe(account: Account, item: str, description: str) -> None:
    account.item(item).description = description


def add_dish(
    account: Account,
    name: str,
    price: NonNegativeInt,
    category: str,
    type: Literal["DISH", "GOODS", "SERVICE"] = "DISH",
) -> str:
    dish = compose.add_dish(account.menus[0], category, name, price, 100)
    dish.type = type
    return dish.id


def set_picture(
    account: Account, item: str, state: PictureState | None = "good", url: str | None = None
) -> None:
    found = account.item(item)
    found.picture = (
        compose.picture_of(found)._replace(state=state, elsewhere=url) if state else None
    )


def set_compound(
    account: Account, item: str, splittable: list[str] | None = None, compound: bool = True
) -> None:
    """Dishes that share a group share its being splittable."""
    dish = find(account.menus[0].dishes, item, "dish")
    if unknown := set(splittable or []) - {group.name for group in dish.groups if group.id}:
        raise ControlError(f"{dish.name} has no group {', '.join(sorted(unknown))}.")
    dish.schema = dish.category if compound else None
    for group in dish.groups:
        group.splittable = group.name in (splittable or [])


def set_splittable(account: Account, item: str, splittable: bool = True) -> None:
    dish = find(account.menus[0].dishes, item, "dish")
    if splittable and not dish.schema:
        raise ControlError(f"{dish.name} has no modifier schema: call set_compound first.")
    dish.splittable = splittable


def set_weighed(account: Account, item: str, unit: str | None = "кг") -> None:
    find(account.menus[0].dishes, item, "dish").weighed_in = unit


def schedule(account: Account, category: str, periods: list[Period]) -> None:
    menu = account.menus[0]
    if category not in menu.categories():
        raise ControlError(f"No category has the name {category!r}.")
    menu.schedules = {c: p for c, p in (menu.schedules | {category: periods}).items() if p}


def delete(account: Account, item: str) -> None:
    account.item(item).deleted = True


def restore(account: Account, item: str) -> None:
    found = account.item(item)
    found.deleted, found.corrupt = False, {}


def recreate(account: Account, item: str) -> str:
    found = account.item(item)
    found.id, found.deleted, found.corrupt = stable_id("recreated", found.id), False, {}
    return found.id


def corrupt(
    account: Account,
    item: str,
    field: Literal["id", "name", "price", "reference"],
    value: Any = None,
) -> None:
    found = account.item(item)
    if field == "reference" and isinstance(found, Dish):
        if not found.groups:
            raise ControlError(f"{found.name} has no modifier group to hold a reference.")
        value = value or stable_id("dangling", found.id)
    # orjson refuses some of what is wanted here: huge integers and lone surrogates.
    found.corrupt[field] = Fragment(json.dumps(value))


def set_group(
    account: Account,
    item: str,
    name: str | None,
    modifiers: dict[str, Limits],
    limits: Limits = NO_LIMITS,
    child_limits: bool = False,
) -> None:
    """Gives a dish this group, in place of any with its name. A nameless one has no id."""
    dish, links = account.item(item), {account.item(m): own for m, own in modifiers.items()}
    known = {m: own for m, own in links.items() if isinstance(m, Modifier)}
    if not isinstance(dish, Dish) or len(known) < len(links):
        raise ControlError("A group belongs to a dish, and holds modifiers.")
    new = compose.group(account.menus[0], name, limits, []) if name else compose.ungrouped([], 0)
    new.links, new.child_limits = known, child_limits or not name
    dish.groups = [g for g in dish.groups if g.id != new.id] + ([new] if known else [])


def set_independent(account: Account, item: str, independent: bool = True) -> None:
    modifiers = [modifier for menu in account.menus for modifier in menu.modifiers]
    find(modifiers, item, "modifier").independent = independent


def set_vat(account: Account, item: str, percent: int | None) -> None:
    account.item(item).vat = percent


def _prices(account: Account, item: Dish | Modifier, size: str | None) -> list[Price]:
    if isinstance(item, Dish):
        return [find_size([item], size).price] if size else [s.price for s in item.sizes]
    if not size:
        return list(item.prices.values())
    size_id = find_size([dish for menu in account.menus for dish in menu.dishes], size).id
    return [item.prices.setdefault(size_id, deepcopy(item.prices[None]))]


def find_size(dishes: list[Dish], wanted: str) -> Size:
    for size in (size for dish in dishes for size in dish.sizes):
        if wanted in (size.id, size.name):
            return size
    raise ControlError(f"No size has the id or name {wanted!r}.")


EDITS = (
    reprice,
    rename,
    describe,
    add_dish,
    set_picture,
    set_compound,
    set_splittable,
    set_weighed,
    schedule,
    delete,
    restore,
    recreate,
    corrupt,
    set_group,
    set_independent,
    set_vat,
)
