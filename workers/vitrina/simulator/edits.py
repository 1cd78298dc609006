"""What a restaurant's staff can change in iiko. Replayed in order, edits give the same ids."""

import json
from collections.abc import Callable
from copy import deepcopy
from typing import Any, Literal
from uuid import UUID

from orjson import Fragment
from pydantic import FiniteFloat, NonNegativeFloat, NonNegativeInt, PositiveInt

from vitrina.simulator import compose
from vitrina.simulator.account import Account, ControlError, Stop, Tariff, find, iiko_now
from vitrina.simulator.bodies import Id
from vitrina.simulator.chain import build_chain
from vitrina.simulator.kitchen import Habits
from vitrina.simulator.menu import (
    Dish,
    Limits,
    Menu,
    Modifier,
    Period,
    PictureState,
    Price,
    Refusal,
    Size,
    stable_id,
)
from vitrina.simulator.organizations import (
    City,
    Organization,
    TerminalGroup,
    Verdict,
    build_organizations,
)
from vitrina.simulator.small import build_breakfast, build_small

NO_LIMITS = Limits()


def new_account(
    id: str,
    restaurants: NonNegativeInt = 1,
    menu: Literal["chain", "small"] = "small",
    seed: int | None = None,
    scale: PositiveInt = 1,
    price_category: bool = False,
    organization_ids: list[Id] | None = None,
    token_lifetime: NonNegativeInt = 3600,
    markups: list[NonNegativeInt] | None = None,
    pictures: bool = False,
) -> Account:
    organizations = build_organizations(len(organization_ids or []) or restaurants, id)
    for organization, given in zip(organizations, organization_ids or [], strict=False):
        organization.id = given
    for organization, markup in zip(organizations, markups or [], strict=False):
        organization.price_factor, organization.markup = 1, markup
    seed = int(id, 16) if seed is None else seed
    first = build_chain(seed, scale) if menu == "chain" else build_small(seed)
    for dish in first.dishes if pictures else []:
        dish.picture = compose.picture_of(dish)
    return Account(id, organizations, [first], price_category, token_lifetime)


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


def schedule(account: Account, category: str, periods: list[Period]) -> None:
    menu = account.menus[0]
    if category not in menu.categories():
        raise ControlError(f"No category has the name {category!r}.")
    menu.schedules = {c: p for c, p in (menu.schedules | {category: periods}).items() if p}


def refuse(
    account: Account, item: str, organization: str | None = None, how: Refusal | None = "inactive"
) -> None:
    refusals = account.item(item).refusals
    for o in [account.organization(organization)] if organization else account.organizations:
        if how:
            refusals[o.id] = how
        else:
            refusals.pop(o.id, None)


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


def stop(
    account: Account,
    item: str,
    organization: str | None = None,
    balance: FiniteFloat = 0.0,
    size: str | None = None,
    terminal_group: str | None = "first",
) -> list[Stop]:
    stops = _stops(account, item, organization, size, terminal_group)
    skus = {known.id: known.sku for known in account.items()}
    for key in stops:
        added = account.stops.get(key, {}).get("dateAdd") or iiko_now()
        account.stops[key] = {"balance": balance, "sku": skus.get(key.item_id), "dateAdd": added}
    return stops


def unstop(
    account: Account,
    item: str,
    organization: str | None = None,
    size: str | None = None,
    terminal_group: str | None = "first",
) -> list[Stop]:
    stops = _stops(account, item, organization, size, terminal_group)
    return [key for key in stops if account.stops.pop(key, None)]


def remove(account: Account, entry: str, removed: bool = True) -> None:
    entries: list[Organization | Menu | TerminalGroup]
    entries = [*account.organizations, *account.menus, *account.terminal_groups()]
    find(entries, entry, "organization, menu or terminal group").removed = removed


def sleep(account: Account, terminal_group: str, asleep: bool = True) -> None:
    find(account.terminal_groups(), terminal_group, "terminal group").asleep = asleep


def tariff(account: Account, tariff: Tariff) -> None:
    account.tariff = tariff


def add_menu(account: Account, name: str = "Завтраки") -> str:
    first, count = account.menus[0], len(account.menus)
    seed = UUID(stable_id(first.seed, count)).int
    account.menus.append(build_breakfast(str(int(first.id) + count), name, seed))
    return account.menus[-1].id


def add_terminal_group(account: Account, organization: str, name: str = "Бар") -> str:
    groups = account.organization(organization).terminal_groups
    groups.append(TerminalGroup(stable_id(groups[-1].id), name))
    return groups[-1].id


def set_webhook(
    account: Account,
    organization: str,
    url: str,
    token: str | None = None,
    filter: dict[str, dict[str, Any] | None] | None = None,
) -> None:
    settings = {"webHooksUri": url, "authToken": token, "webHooksFilter": filter}
    account.organization(organization).webhook = settings


def offline(account: Account, terminal_group: str, offline: bool = True) -> None:
    find(account.terminal_groups(), terminal_group, "terminal group").offline = offline


def kitchen(account: Account, **habits: Any) -> None:
    account.kitchen.habits = Habits(**account.kitchen.habits.model_dump() | habits)


def delivery(
    account: Account,
    organization: str,
    address_format: Literal["Legacy", "City"] | None = None,
    min_sum: NonNegativeFloat | None = None,
    minutes: tuple[NonNegativeInt, NonNegativeInt] | None = None,
    cities: list[City] | None = None,
    fee: str | None = None,
    verdict: Verdict | None = None,
) -> None:
    found = account.organization(organization)
    found.cities = found.cities if cities is None else cities
    found.verdict = verdict or found.verdict
    if fee is not None:
        found.fee_product_id = account.item(fee).id if fee else None
    found.address_format = address_format or found.address_format
    found.min_sum = found.min_sum if min_sum is None else min_sum
    found.delivery_minutes = minutes or found.delivery_minutes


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


def _prices(account: Account, item: Dish | Modifier, size: str | None) -> list[Price]:
    if isinstance(item, Dish):
        return [_size([item], size).price] if size else [s.price for s in item.sizes]
    if not size:
        return list(item.prices.values())
    size_id = _size([dish for menu in account.menus for dish in menu.dishes], size).id
    return [item.prices.setdefault(size_id, deepcopy(item.prices[None]))]


def _size(dishes: list[Dish], wanted: str) -> Size:
    for size in (size for dish in dishes for size in dish.sizes):
        if wanted in (size.id, size.name):
            return size
    raise ControlError(f"No size has the id or name {wanted!r}.")


def _stops(
    account: Account, item: str, organization: str | None, size: str | None, group: str | None
) -> list[Stop]:
    # Any id will do, because stop lists also name what is on no menu.
    item_id = item if _is_uuid(item) else account.item(item).id
    if size and not _is_uuid(size):
        size = _size([dish for menu in account.menus for dish in menu.dishes], size).id
    stops = []
    for o in [account.organization(organization)] if organization else account.organizations:
        wanted = o.terminal_groups[0].id if group == "first" else group
        group_id = find(o.terminal_groups, wanted, "terminal group").id if wanted else None
        stops.append(Stop(o.id, group_id, item_id, size))
    return stops


def _is_uuid(text: str) -> bool:
    try:
        return str(UUID(text)) == text
    except ValueError:
        return False


_ITEMS = (
    reprice,
    rename,
    describe,
    add_dish,
    set_picture,
    set_compound,
    schedule,
    delete,
    restore,
    recreate,
    corrupt,
    set_group,
    set_independent,
    stop,
    unstop,
)
_DIRECTORIES = (remove, sleep, tariff, add_menu, add_terminal_group, set_webhook)
_ORDERS = (offline, refuse, kitchen, delivery)
EDITS: dict[str, Callable[..., Any]] = {e.__name__: e for e in (*_ITEMS, *_DIRECTORIES, *_ORDERS)}
