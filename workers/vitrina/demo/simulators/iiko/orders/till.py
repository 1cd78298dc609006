"""What a till checks in an order's items, and what it charges for them."""

from collections import Counter
from decimal import Decimal
from typing import TypeVar

from vitrina.demo.simulators.iiko import order_bodies
from vitrina.demo.simulators.iiko.account import Account
from vitrina.demo.simulators.iiko.kitchen import Habits, RefusalError
from vitrina.demo.simulators.iiko.menu import Dish, Group, Limits, Modifier, Price, Refusal, Size
from vitrina.demo.simulators.iiko.order_bodies import CompoundItem, ProductItem
from vitrina.demo.simulators.iiko.orders.lines import Charge, Line
from vitrina.demo.simulators.iiko.organizations import Organization

Product = TypeVar("Product", Dish, Modifier)
HALF = Decimal("0.5")


def exact(number: float) -> Decimal:
    return Decimal(str(number))


def ring_up(account: Account, place: Organization, item: ProductItem | CompoundItem) -> Line:
    if isinstance(item, ProductItem):
        return _ring_up_dish(account, place, item, item, common=[])
    line = _ring_up_dish(account, place, item, item.primary_component, item.common_modifiers or [])
    if item.secondary_component:
        line.second_half = _ring_up_dish(account, place, item, item.secondary_component, None)
        _halve(account.kitchen.habits, line.components())
    return line


def _ring_up_dish(
    account: Account,
    place: Organization,
    item: ProductItem | CompoundItem,
    main: ProductItem | order_bodies.Component,
    common: list[order_bodies.Modifier] | None,
) -> Line:
    """A second half has no `common` modifiers: those groups are checked with the first."""
    habits = account.kitchen.habits
    dish = _known(account, place, main.product_id, Dish)
    _check_type(habits, dish, item)
    size = _size(dish, item.product_size_id)
    if not item.amount:
        raise RefusalError("Common", f"Order item {_named(dish)} has no amount.")
    charge = _charge(item.amount, main.price, _price(dish, size.price, place))
    line = Line(dish, size, charge, {}, item.comment, habits.weighed_modifiers == "whole")
    for wanted in main.modifiers or []:
        _add_modifier(account, place, line, wanted, common=False)
    for wanted in common or []:
        _add_modifier(account, place, line, wanted, common=True)
    for group in dish.groups:
        if common is None and line.is_common(group):
            continue
        if habits.restores_defaults:
            _restore_defaults(place, line, group)
        charges = line.charges(group)
        _check_amounts(group, charges)
        _give_away(habits, group, charges)
    return line


def _halve(habits: Habits, halves: list[Line]) -> None:
    if len({half.dish.schema for half in halves}) > 1:
        raise RefusalError("Common", "The components have different modifier schemas.")
    dearest = max(half.charge.sent_price for half in halves)
    for half in halves:
        if habits.halves == "dearest":
            half.charge.sent_price = dearest
        on_half = (c for (group, _), c in half.modifiers.items() if not half.is_common(group))
        for charge in (half.charge, *on_half):
            charge.share = HALF
            charge.price_share = Decimal(1) if habits.halves == "added" else HALF


def check_stop_list(account: Account, place: Organization, till: str, lines: list[Line]) -> None:
    taken: Counter[tuple[Dish | Modifier, str | None]] = Counter()
    for line in (component for item in lines for component in item.components()):
        # In thousandths, which is as fine as an amount gets.
        taken[line.dish, line.size.id] += int(1000 * line.charge.amount * line.charge.share)
        for (_, modifier), charge in line.modifiers.items():
            units = line.times(modifier) * charge.amount * charge.share
            taken[modifier, line.size.id] += int(1000 * units)
    for stop, details in account.stops.items():
        if stop.organization_id == place.id and stop.terminal_group_id in (till, None):
            hit = [k for k in taken if k[0].id == stop.item_id and stop.size_id in (k[1], None)]
            if hit and sum(taken[key] for key in hit) > 1000 * exact(details["balance"]):
                raise RefusalError("Common", f"Product {_named(hit[0][0])} is out of stock.")


def _known(account: Account, place: Organization, id: str, kind: type[Product]) -> Product:
    for product in account.items():
        if product.id == id and isinstance(product, kind):
            refusal = "inactive" if product.deleted else product.refusals.get(place.id)
            if refusal == "unknown":
                break
            if refusal:
                raise _refused(product, refusal)
            return product
    raise RefusalError("ProductNotFound", f"Product with id {id} is not found.")


def _refused(product: Dish | Modifier, refusal: Refusal) -> RefusalError:
    words = "excluded from menu" if refusal == "excluded" else refusal
    return RefusalError("Common", f"Product {_named(product)} is {words}.")


def _check_type(habits: Habits, dish: Dish, item: ProductItem | CompoundItem) -> None:
    if isinstance(item, CompoundItem) and habits.refuses_compound:
        raise RefusalError("Common", "Compound order items are not supported.")
    if item.type != dish.order_item_type:
        has = "has a" if dish.schema else "has no"
        message = (
            f"Product {_named(dish)} {has} modifier schema, so it cannot be a {item.type} item."
        )
        raise RefusalError("Common", message)
    if isinstance(item, CompoundItem) and item.secondary_component and not dish.splittable:
        raise RefusalError("Common", f"Product {_named(dish)} cannot be split.")


def _charge(amount: float, sent_price: float | None, menu_price: Decimal) -> Charge:
    return Charge(
        exact(amount), menu_price if sent_price is None else exact(sent_price), menu_price
    )


def _add_modifier(
    account: Account, place: Organization, line: Line, wanted: order_bodies.Modifier, common: bool
) -> None:
    modifier = _known(account, place, wanted.product_id, Modifier)
    group = _group(line.dish, modifier, wanted.product_group_id)
    if line.is_common(group) != common:
        where = "common" if common else "component"
        message = f"Cannot find {where} modifiers item {_named(modifier)} in “{line.dish.name}”."
        raise RefusalError("Common", message)
    if (group, modifier) in line.modifiers:
        raise RefusalError("ModifierDuplicated", f"Modifier {_named(modifier)} is repeated.")
    zero_amounts = account.kitchen.habits.zero_amounts
    if not wanted.amount and zero_amounts == "refused":
        raise RefusalError("Common", "A modifier's amount must be positive.")
    if wanted.amount or zero_amounts == "kept":
        price = _modifier_price(modifier, line.size, place)
        line.modifiers[group, modifier] = _charge(wanted.amount, wanted.price, price)


def _restore_defaults(place: Organization, line: Line, group: Group) -> None:
    """Puts back each default that the order leaves out, while the group has room for it."""
    for modifier, limits in group.live_links():
        taken = sum(charge.amount for charge in line.charges(group).values())
        has_room = not 0 < group.limits.max < taken + limits.default
        if limits.default and has_room and (group, modifier) not in line.modifiers:
            price = _modifier_price(modifier, line.size, place)
            line.modifiers[group, modifier] = _charge(limits.default, None, price)


def _modifier_price(modifier: Modifier, size: Size, place: Organization) -> Decimal:
    return _price(modifier, modifier.prices.get(size.id, modifier.prices[None]), place)


def _size(dish: Dish, size_id: str | None) -> Size:
    for size in dish.sizes:
        if size.id == size_id:
            return size
    if size_id:
        raise RefusalError("ProductSizeNotFound", f"Product {_named(dish)} has no size {size_id}.")
    message = f"Product {_named(dish)} has a size scale, therefore product size must be specified."
    raise RefusalError("Common", message)


def _price(product: Dish | Modifier, price: Price, place: Organization) -> Decimal:
    if (local := price.at(place)) is None:
        raise _refused(product, "excluded")
    return exact(local)


def _group(dish: Dish, modifier: Modifier, group_id: str | None) -> Group:
    for group in dish.groups:
        if group.id == group_id and modifier in group.links:
            return group
    if group_id and all(group.id != group_id for group in dish.groups):
        raise RefusalError("ProductGroupNotFound", f"Product group {group_id} is not found.")
    kind = "group" if group_id else "simple"
    message = f"Cannot find fixed {kind} modifiers item {_named(modifier)} in “{dish.name}”."
    raise RefusalError("Common", message)


def _check_amounts(group: Group, charges: dict[Modifier, Charge]) -> None:
    def check(subject: Group | Modifier, what: str, limits: Limits, actual: Decimal) -> None:
        if actual < limits.min or 0 < limits.max < actual or actual % 1:
            raise RefusalError(
                "Common",
                f"Order item modifier {_named(subject)} has invalid {what}: "
                f"min = {limits.min}, max = {limits.max}, actual = {float(actual):g}.",
            )

    check(group, "group amount", group.limits, sum((c.amount for c in charges.values()), exact(0)))
    for modifier, limits in group.live_links() if group.child_limits else []:
        amount = charges[modifier].amount if modifier in charges else exact(0)
        check(modifier, "amount", limits, amount)


def _give_away(habits: Habits, group: Group, charges: dict[Modifier, Charge]) -> None:
    if habits.free_units == "none":
        return
    if group.child_limits:
        for modifier, charge in charges.items():
            charge.free = min(charge.amount, exact(group.links[modifier].free))
    dearest_first = habits.free_units == "dearest"
    for charge in sorted(charges.values(), key=lambda c: c.sent_price, reverse=dearest_first):
        while charge.free < charge.amount and (
            sum(c.free for c in charges.values()) < group.limits.free
        ):
            charge.free += 1


def _named(subject: Dish | Modifier | Group) -> str:
    return f"“{subject.name}” ({subject.id})"
