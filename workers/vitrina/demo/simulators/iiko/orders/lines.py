"""An order's items as a till has rung them up, and as iiko reports them."""

from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal
from uuid import uuid4

from vitrina.demo.simulators.iiko.kitchen import Json
from vitrina.demo.simulators.iiko.menu import Dish, Group, Modifier, Size


def in_kopecks(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


@dataclass
class Charge:
    """So many units of a dish, or of a modifier for each unit of its dish."""

    amount: Decimal
    sent_price: Decimal
    menu_price: Decimal
    free: Decimal = Decimal(0)
    # How much of each unit is made, and how much of its price is charged: less than 1 on a half.
    share: Decimal = Decimal(1)
    price_share: Decimal = Decimal(1)

    def cost(self, by_menu: bool) -> Decimal:
        price = self.menu_price if by_menu else self.sent_price
        return (self.amount - self.free) * price * self.price_share


@dataclass
class Line:
    dish: Dish
    size: Size
    charge: Charge
    modifiers: dict[tuple[Group, Modifier], Charge]
    comment: str | None
    has_whole_modifiers: bool = False
    second_half: "Line | None" = None

    def cost(self, by_menu: bool = False) -> Decimal:
        """The dish and each modifier are positions with a sum of their own."""
        extras = (c.cost(by_menu) * self.times(m) for (_, m), c in self.modifiers.items())
        own = in_kopecks(self.charge.cost(by_menu)) + sum(map(in_kopecks, extras))
        return own + (self.second_half.cost(by_menu) if self.second_half else 0)

    def components(self) -> list["Line"]:
        return [self, self.second_half] if self.second_half else [self]

    def charges(self, group: Group) -> dict[Modifier, Charge]:
        return {m: charge for (g, m), charge in self.modifiers.items() if g is group}

    def is_common(self, group: Group) -> bool:
        """Whether the group's modifiers belong to a whole Compound item, not to its component."""
        return bool(self.dish.schema) and not group.splittable

    def times(self, modifier: Modifier) -> Decimal:
        if modifier.independent:
            return Decimal(1)
        amount = self.charge.amount
        return amount.to_integral_value(ROUND_CEILING) if self.has_whole_modifiers else amount

    def document(self, rate: Decimal) -> Json:
        """`rate` is what automatic discounts and surcharges multiply every sum by."""
        whole = {
            "type": self.dish.order_item_type,
            "size": {"id": self.size.id, "name": self.size.name} if self.size.id else None,
            "amount": float(self.charge.amount),
            "status": "Added",
            "comment": self.comment,
        }
        if not self.dish.schema:
            return whole | self._component(rate)
        return whole | {
            "primaryComponent": self._component(rate),
            "secondaryComponent": self.second_half and self.second_half._component(rate),
            "commonModifiers": self._modifiers(rate, common=True),
        }

    def _component(self, rate: Decimal) -> Json:
        return {
            "product": {"id": self.dish.id, "name": self.dish.name},
            "price": float(self.charge.sent_price),
            "pricePredefined": True,
            "cost": float(in_kopecks(self.charge.cost(False))),
            "resultSum": float(in_kopecks(self.charge.cost(False) * rate)),
            "positionId": str(uuid4()),
            "modifiers": self._modifiers(rate, common=False),
        }

    def _modifiers(self, rate: Decimal, common: bool) -> list[Json]:
        return [
            {
                "product": {"id": modifier.id, "name": modifier.name},
                "productGroup": {"id": group.id, "name": group.name} if group.id else None,
                "amount": float(charge.amount),
                "amountIndependentOfParentAmount": modifier.independent,
                "defaultAmount": group.links[modifier].default,
                "freeOfChargeAmount": int(charge.free),
                "price": float(charge.sent_price),
                "pricePredefined": True,
                "resultSum": float(in_kopecks(charge.cost(False) * self.times(modifier) * rate)),
                "positionId": str(uuid4()),
            }
            for (group, modifier), charge in self.modifiers.items()
            if self.is_common(group) == common
        ]
