"""What a restaurant's staff can change in iiko, the menu's edits included."""

from collections.abc import Callable
from typing import Any, Literal
from uuid import UUID

from pydantic import FiniteFloat, NonNegativeFloat, NonNegativeInt, PositiveInt

from vitrina.demo.simulators.iiko.account import Account, Stop, Tariff, find, iiko_now
from vitrina.demo.simulators.iiko.bodies import Id
from vitrina.demo.simulators.iiko.kitchen import Habits
from vitrina.demo.simulators.iiko.menu import Menu, Refusal, stable_id
from vitrina.demo.simulators.iiko.menus import compose, menu_edits
from vitrina.demo.simulators.iiko.menus.chain import build_chain
from vitrina.demo.simulators.iiko.menus.sample import make_lifelike
from vitrina.demo.simulators.iiko.menus.small import build_breakfast, build_small
from vitrina.demo.simulators.iiko.organizations import (
    City,
    Organization,
    Restriction,
    TerminalGroup,
    Verdict,
    Zone,
    build_organizations,
)


def new_account(
    id: str,
    restaurants: NonNegativeInt = 1,
    menu: Literal["small", "chain", "sample"] = "small",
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
    first = build_small(seed) if menu == "small" else build_chain(seed, scale)
    for dish in first.dishes if pictures else []:
        dish.picture = compose.picture_of(dish)
    account = Account(id, organizations, [first], price_category, token_lifetime)
    if menu == "sample":
        make_lifelike(account)
    return account


def refuse(
    account: Account, item: str, organization: str | None = None, how: Refusal | None = "inactive"
) -> None:
    refusals = account.item(item).refusals
    for o in [account.organization(organization)] if organization else account.organizations:
        if how:
            refusals[o.id] = how
        else:
            refusals.pop(o.id, None)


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


def set_zones(
    account: Account, organization: str, zones: list[Zone], restrictions: list[Restriction]
) -> None:
    for restriction in restrictions:
        # Any id will do, because a fee need not be on a menu.
        if restriction.fee and not _is_uuid(restriction.fee):
            restriction.fee = account.item(restriction.fee).id
    found = account.organization(organization)
    found.zones, found.restrictions = zones, restrictions


def discounts(
    account: Account, organization: str, names: list[str], min_sum: NonNegativeFloat = 0
) -> None:
    found = account.organization(organization)
    found.discounts, found.discount_min_sum = names, min_sum


def _stops(
    account: Account, item: str, organization: str | None, size: str | None, group: str | None
) -> list[Stop]:
    # Any id will do, because stop lists also name what is on no menu.
    item_id = item if _is_uuid(item) else account.item(item).id
    if size and not _is_uuid(size):
        size = menu_edits.find_size(
            [dish for menu in account.menus for dish in menu.dishes], size
        ).id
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


_DIRECTORIES = (remove, sleep, tariff, add_menu, add_terminal_group, set_webhook)
_ORDERS = (stop, unstop, offline, refuse, kitchen, discounts, delivery, set_zones)
EDITS: dict[str, Callable[..., Any]] = {
    e.__name__: e for e in (*menu_edits.EDITS, *_DIRECTORIES, *_ORDERS)
}
