"""The import and storefront rules, restated row by row, with no code in common with the product.

A reply is a list of `Listing`, one for each size of each placement. Time is in minutes.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal

GRACE_MINUTES, GRACE_IMPORTS = 30, 2
HIDE_AFTER, HIDE_AFTER_NULL_PRICE = 3 * 24 * 60, 30


@dataclass(frozen=True)
class Link:
    modifier: str
    name: object
    price: object
    limits: tuple  # min, max, default
    hidden: bool
    dangling: bool


@dataclass(frozen=True)
class Group:
    id: str | None
    limits: tuple  # min, max
    child_limits: bool
    hidden: bool
    links: tuple[Link, ...]


@dataclass(frozen=True)
class Listing:
    dish: str | None  # None has an id that is no UUID
    size: str | None
    name: object
    price: object
    hidden: bool
    combo: bool
    groups: tuple[Group, ...]


@dataclass
class Row:
    good: dict = field(default_factory=dict)
    state: str = "OK"
    since: int | None = None
    null_since: int | None = None
    imports_with_problem: int = 0

    def accept(self, **good):
        self.good, self.state, self.since, self.null_since = good, "OK", None, None

    def flag(self, problem, now):
        self.state = "MISSING" if problem == "MISSING" else "INVALID"
        if self.since is None:
            self.since, self.imports_with_problem = now, 0
        if problem == "NULL_PRICE" and self.null_since is None:
            self.null_since = now

    def expired(self, now):
        return (self.since is not None and now - self.since >= HIDE_AFTER) or (
            self.null_since is not None and now - self.null_since >= HIDE_AFTER_NULL_PRICE
        )

    def in_grace(self, now):
        return now - self.since < GRACE_MINUTES and self.imports_with_problem < GRACE_IMPORTS


def price_problem(price):
    if price is None:
        return "NULL_PRICE"
    is_money = type(price) in (int, Decimal) and 0 <= price < 10**10 and price * 100 % 1 == 0
    return None if is_money else "INVALID_PRICE"


def name_problem(name):
    return None if isinstance(name, str) and name.strip() and "\0" not in name else "BAD_NAME"


def dish_problem(copies):
    if any(copy.combo for copy in copies):
        return "COMBO"
    problems = [price_problem(copy.price) or name_problem(copy.name) for copy in copies]
    good_prices = {copy.price for copy in copies if not price_problem(copy.price)}
    if good_prices and len({repr(copy.price) for copy in copies}) > 1:
        return "PRICE_CONFLICT"
    return next(filter(None, problems), None)


def link_problem(link):
    return "DANGLING" if link.dangling else price_problem(link.price) or name_problem(link.name)


def effective_limits(group, link):
    if group.child_limits:
        return link.limits
    return 0, group.limits[1], link.limits[2]


def is_required(group):
    return any(group.limits[0] or effective_limits(group, link)[0] for link in group.links)


class Model:
    def __init__(self):
        self.now = 0
        self.stops = {}
        self.purge()

    def purge(self):
        self.dishes, self.modifiers, self.occurrences = {}, {}, {}
        self.applied = self.held = None

    def receive(self, reply, text, accepted=False):
        """Returns the run's status, or its error code."""
        copies = defaultdict(list)
        for listing in reply:
            if listing.dish:
                copies[listing.dish, listing.size].append(listing)
        live = [key for key, row in self.dishes.items() if row.state != "MISSING"]
        lost = [key for key in live if key not in copies]
        if not accepted and 10 * len(lost) > 3 * len(live):
            self.held = reply, text
            return "SUSPICIOUS_SHRINK"
        if not reply and not live:
            return "EMPTY_MENU"

        self.held, self.problems = None, any(not listing.dish for listing in reply)
        if text == self.applied:
            self.problems = False
        else:
            self.apply(copies, reply)
        self.applied = text
        for rows in (self.dishes, self.modifiers, self.occurrences):
            for row in rows.values():
                row.imports_with_problem += 1
        return "SUCCEEDED_WITH_WARNINGS" if self.problems else "SUCCEEDED"

    def settle(self, rows, key, problem, **good):
        if not problem:
            rows.setdefault(key, Row()).accept(**good)
            return
        self.problems |= problem != "MISSING" or rows[key].state != "MISSING"
        if key in rows:
            rows[key].flag(problem, self.now)

    def apply(self, copies, reply):
        unusable = self.apply_modifiers(reply)
        for key in self.dishes.keys() - copies.keys():
            self.settle(self.dishes, key, "MISSING")
        for key, listings in copies.items():
            self.problems |= any(dish_problem([copy]) for copy in listings)
            listings = [copy for copy in listings if not copy.hidden] or listings
            shown = max(listings, key=lambda copy: sum(g.limits[0] > 0 for g in copy.groups))
            problem = dish_problem(listings)
            required = {g.id for g in shown.groups if is_required(g)}
            good = {"name": shown.name, "price": shown.price, "hidden": shown.hidden}
            good["mandatory"] = {
                k.modifier for g in shown.groups for k in g.links if effective_limits(g, k)[0]
            }
            self.settle(self.dishes, key, problem, required=required, **good)
            if not problem:
                self.apply_occurrences(key, shown.groups, unusable)
            elif shown.hidden and key in self.dishes:
                self.dishes[key].good["hidden"] = True

    def apply_modifiers(self, reply):
        """Returns the problem of each modifier that has one."""
        links = defaultdict(list)
        for listing in reply:
            for group in listing.groups:
                for link in group.links:
                    links[link.modifier].append((listing.size, link))
        for key in self.modifiers.keys() - links.keys():
            self.settle(self.modifiers, key, "MISSING")

        unusable = {}
        for key, uses in links.items():
            quotes = {(size, link.price) for size, link in uses if not link_problem(link)}
            prices = dict(quotes)
            if not quotes:
                unusable[key] = min(link_problem(link) for _, link in uses)
            elif len(prices) < len(quotes):
                unusable[key] = "PRICE_CONFLICT"
            if len(set(prices.values())) == 1:
                prices[None] = next(iter(prices.values()))
            known = self.modifiers[key].good["prices"] if key in self.modifiers else {}
            self.settle(self.modifiers, key, unusable.get(key), prices=known | prices)
        return unusable

    def apply_occurrences(self, dish, groups, unusable):
        seen = set()
        for group in groups:
            for link in group.links:
                key, limits = (*dish, group.id, link.modifier), effective_limits(group, link)
                seen.add(key)
                problem = link_problem(link) or unusable.get(link.modifier)
                problem = problem or (None if any(limits) else "ZERO_LIMITS")
                good = {"limits": limits, "group": group.limits}
                self.settle(
                    self.occurrences, key, problem, hidden=link.hidden or group.hidden, **good
                )
        for key in [key for key in self.occurrences if key[:2] == dish and key not in seen]:
            self.settle(self.occurrences, key, "MISSING")

    def stopped(self, item, size):
        return any(self.stops.get((item, scope), 1) <= 0 for scope in (None, size))

    def listed(self, own):
        """A dish's occurrences, less those that were taken off it for good."""
        fine = {modifier for (_, modifier), row in own.items() if row.state == "OK"}
        return {
            key: row
            for key, row in own.items()
            if row.state != "MISSING" or (key[1] not in fine and row.in_grace(self.now))
        }

    def options(self, dish):
        """What a variant offers: {(group, modifier): (price, min, max, default, available)}."""
        own = {key[2:]: row for key, row in self.occurrences.items() if key[:2] == dish}
        offered = {}
        for (group, key), row in self.listed(own).items():
            modifier = self.modifiers[key]
            expired = row.expired(self.now) or modifier.expired(self.now)
            available = not expired and not self.stopped(key, dish[1])
            least, most, default = row.good["limits"]
            most = max(most, least, default)
            if row.state == "MISSING":
                least = default = 0
            if not row.good["hidden"]:
                price = modifier.good["prices"][dish[1]] * 100
                offered[group, key] = (price, least, most, default, available)
        return offered

    def variant(self, dish):
        """As served: (price, from_price, available, {group: min}, options)."""
        row, options = self.dishes[dish], self.options(dish)
        own = {key[2:]: o for key, o in self.occurrences.items() if key[:2] == dish}
        available = not row.expired(self.now) and not self.stopped(*dish)
        available &= row.good["required"] <= {group for group, _ in self.listed(own)}
        # A modifier that the dish cannot go without.
        available &= row.good["mandatory"] <= {modifier for _, modifier in self.listed(own)}
        for key, occurrence in own.items():
            if occurrence.state != "MISSING" and occurrence.good["limits"][0]:
                available &= key in options and options[key][-1]

        minimums, extra = {}, 0
        for group in {group for group, _ in self.listed(own)}:
            rows = [o for key, o in self.listed(own).items() if key[0] == group]
            freshest = min(rows, key=lambda o: o.state != "OK" and o.imports_with_problem)
            least = freshest.good["group"][0] if group in row.good["required"] else 0
            offered = [option for key, option in options.items() if key[0] == group]
            available &= sum(most for _, _, most, _, on in offered if on) >= least
            if ceiling := freshest.good["group"][1]:
                available &= sum(option[1] for option in offered) <= max(least, ceiling)
            extra += cheapest_fill(offered, least)
            if offered:
                minimums[group] = least
        price = row.good["price"] * 100
        return price, price + extra, available, minimums, options

    def menu(self):
        return {
            key: self.variant(key) for key, row in self.dishes.items() if not row.good["hidden"]
        }


def cheapest_fill(options, least):
    taken = [price for price, minimum, *_ in options for _ in range(minimum)]
    spare = sorted(
        (not available, price)
        for price, minimum, most, _, available in options
        for _ in range(most - minimum)
    )
    return sum(taken) + sum(price for _, price in spare[: max(least - len(taken), 0)])
