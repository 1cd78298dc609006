"""A small menu that is edited at random, and its replies in both of iiko's formats."""

from dataclasses import dataclass, field
from decimal import Decimal
from hashlib import md5
from uuid import UUID

import orjson

from tests.model.rules import Group, Link, Listing

DISHES = [f"dish {n}" for n in range(7)]
# One id is both a dish and a modifier.
MODIFIERS = ["cheese", "ham", "basil", "chili", DISHES[0]]
SIZES = [None, "small", "large"]
GROUPS = [None, "dough", "extras"]

PRICES = [0, 35, 60, Decimal("99.9"), 590]
BAD_PRICES = [None, None, None, -1, "60", 10**10, Decimal("0.005"), {}]
BAD_NAMES = [None, " ", "a\0b", 7]
LINK_LIMITS = [(0, 0, 0), (0, 1, 0), (0, 2, 1), (1, 1, 1)]
GROUP_LIMITS = [(0, 0), (0, 3), (0, 3), (1, 1), (2, 3)]


def uuid(name):
    return name and str(UUID(bytes=md5(name.encode()).digest()))


@dataclass
class Modifier:
    name: object
    prices: dict
    dangling: bool = False


@dataclass
class Member:
    limits: tuple
    hidden: bool = False
    own_price: tuple = ()


@dataclass
class Choice:
    limits: tuple
    child_limits: bool
    members: dict
    hidden: bool = False


@dataclass
class Dish:
    name: object
    prices: dict
    groups: dict
    hidden: str | None = None
    second_placement: dict | None = None
    flaw: str | None = None
    deleted: bool = False


@dataclass
class Kitchen:
    random: object
    version: int
    dishes: dict = field(default_factory=dict)
    modifiers: dict = field(default_factory=dict)

    def __post_init__(self):
        self.pick = self.random.choice
        for key in MODIFIERS:
            self.modifiers[key] = Modifier(key, {None: self.pick(PRICES)})
        for key in DISHES:
            sizes = self.pick([SIZES[:1], SIZES[:1], SIZES[1:]])
            groups = {group: self.new_choice() for group in self.random.sample(GROUPS, 2)}
            self.dishes[key] = Dish(key, {size: self.pick(PRICES) for size in sizes}, groups)

    def new_choice(self):
        members = {key: Member(self.pick(LINK_LIMITS)) for key in self.random.sample(MODIFIERS, 2)}
        return Choice(self.pick(GROUP_LIMITS), self.random.random() < 0.4, members)

    def any_price(self):
        return self.pick(self.pick([PRICES, PRICES, BAD_PRICES]))

    def any_name(self):
        return self.pick(self.pick([["Пицца", "Суп"], ["Пицца", "Суп"], BAD_NAMES]))

    def toggle(self, owner, key, value):
        if owner.pop(key, owner) is owner:
            owner[key] = value

    def edit(self):
        self.pick([self.edit_dish, self.edit_modifier, self.edit_group, self.edit_group])()

    def edit_dish(self):
        dish = self.dishes[self.pick(DISHES)]
        match self.random.randrange(8):
            case 0 | 1:
                dish.prices[self.pick([*dish.prices])] = self.any_price()
            case 2:
                dish.name = self.any_name()
            case 3:
                dish.deleted = not dish.deleted
            case 4:
                self.toggle(dish.prices, self.pick(SIZES), self.pick(PRICES))
                dish.prices = dish.prices or {None: 100}
            case 5:
                dish.hidden = None if dish.hidden else self.pick(["category", "item", "size"])
            case 6:
                differs = {self.pick([*dish.prices]): self.any_price()}
                dish.second_placement = self.pick([None, {}, {}, differs])
            case 7:
                dish.flaw = None if dish.flaw else self.pick(["combo", "id"])

    def edit_modifier(self):
        key = self.pick(MODIFIERS)
        modifier = self.modifiers[key]
        match self.random.randrange(6):
            case 0 | 1:
                modifier.prices[None] = self.any_price()
            case 2:
                self.toggle(modifier.prices, self.pick(SIZES[1:]), self.any_price())
            case 3:
                modifier.name = self.any_name()
            case 4:
                modifier.dangling = self.version == 3 and not modifier.dangling
            case 5:
                for dish in self.dishes.values():
                    for choice in dish.groups.values():
                        choice.members.pop(key, None)

    def edit_group(self):
        groups = self.dishes[self.pick(DISHES)].groups
        if not groups or self.random.random() < 0.15:
            self.toggle(groups, self.pick(GROUPS), self.new_choice())
            return
        choice = self.pick([*groups.values()])
        member = self.pick([*choice.members.values()] or [Member(())])
        match self.random.randrange(9):
            case 0 | 1 | 2:
                self.toggle(choice.members, self.pick(MODIFIERS), Member(self.pick(LINK_LIMITS)))
            case 3:
                choice.limits = self.pick(GROUP_LIMITS)
            case 4:
                choice.child_limits = not choice.child_limits
            case 5:
                member.limits = self.pick(LINK_LIMITS)
            case 6:
                owner = self.pick([choice, member, member])
                owner.hidden = not owner.hidden
            case _ if self.version == 2:
                member.own_price = () if member.own_price else (self.any_price(),)

    def link(self, key, member, size):
        modifier = self.modifiers[key]
        price, *_ = *member.own_price, modifier.prices.get(size, modifier.prices[None])
        return Link(key, modifier.name, price, member.limits, member.hidden, modifier.dangling)

    def listing(self, key, dish, size, price, hidden):
        groups = tuple(
            Group(
                group,
                choice.limits,
                choice.child_limits,
                choice.hidden,
                tuple(self.link(*member, size) for member in choice.members.items()),
            )
            for group, choice in dish.groups.items()
        )
        known_id = None if dish.flaw == "id" else key
        return Listing(known_id, size, dish.name, price, hidden, dish.flaw == "combo", groups)

    def placements(self, keys):
        """Each is where it is hidden, if anywhere, and its sizes."""
        for key in keys:
            dish = self.dishes[key]
            for hidden, differs in [(dish.hidden, {}), (None, dish.second_placement)]:
                if not dish.deleted and differs is not None:
                    prices = {size: differs.get(size, price) for size, price in dish.prices.items()}
                    yield (
                        hidden,
                        [self.listing(key, dish, *p, bool(hidden)) for p in prices.items()],
                    )

    def reply(self, organization, keys=DISHES):
        """The listings, and the JSON that stands for them."""
        placements = list(self.placements(keys))
        if self.version == 2:
            items = [item_v2(*placement, uuid(organization)) for placement in placements]
        else:
            items = [item_v3(*placement) for placement in placements]
        categories = [
            {"id": "1", "name": "Всё", "isHidden": hidden == "category", "items": [item]}
            for (hidden, _), item in zip(placements, items, strict=True)
        ]
        menu = {"itemCategories": categories}
        if self.version == 3:
            defined = [m for m in self.modifiers.items() if not m[1].dangling]
            menu = {"itemsGroups": categories, "modifiers": [modifier_v3(*m) for m in defined]}
        text = orjson.dumps(menu, default=lambda number: orjson.Fragment(str(number)))
        return [listing for _, sizes in placements for listing in sizes], text


def restrictions(limits, default_field=None):
    return dict(zip(["minQuantity", "maxQuantity", default_field], limits, strict=False))


def group_fields(group):
    return {
        "name": group.id or "Дополнительно",
        "isHidden": group.hidden,
        "restrictions": restrictions(group.limits),
        "childModifiersHaveMinMaxRestrictions": group.child_limits,
    }


def item_v2(hidden, sizes, organization):
    def prices(price):
        return [{"organizationId": organization, "price": price}]

    def modifier(link):
        return {
            "itemId": uuid(link.modifier),
            "name": link.name,
            "isHidden": link.hidden,
            "prices": prices(link.price),
            "restrictions": restrictions(link.limits, "byDefault"),
        }

    def group(g):
        return group_fields(g) | {"itemGroupId": uuid(g.id), "items": [*map(modifier, g.links)]}

    return {
        "itemId": uuid(sizes[0].dish) or "not an id",
        "name": sizes[0].name,
        "type": "COMBO" if sizes[0].combo else "DISH",
        "isHidden": hidden == "item",
        "itemSizes": [
            {
                "sizeId": uuid(listing.size),
                "isHidden": hidden == "size",
                "prices": prices(listing.price),
                "itemModifierGroups": [*map(group, listing.groups)],
            }
            for listing in sizes
        ],
    }


def item_v3(hidden, sizes):
    def link(k):
        limits = restrictions(k.limits, "defaultQuantity")
        return {"id": uuid(k.modifier), "isHidden": k.hidden, "restrictions": limits}

    return {
        "productId": uuid(sizes[0].dish) or "not an id",
        "name": sizes[0].name,
        "itemType": "COMBO" if sizes[0].combo else None,
        "isHidden": hidden == "item",
        "sizePrices": [
            {"sizeId": uuid(s.size), "isHidden": hidden == "size", "price": s.price} for s in sizes
        ],
        "modifierGroups": [
            group_fields(g) | {"id": uuid(g.id), "items": [*map(link, g.links)]}
            for g in sizes[0].groups
        ],
    }


def modifier_v3(key, modifier):
    prices = [{"sizeId": uuid(size), "price": price} for size, price in modifier.prices.items()]
    return {"id": uuid(key), "name": modifier.name, "sizePrices": prices}
