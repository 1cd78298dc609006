"""What a cart gets by docs/content/promotions.md, worked out piece by piece, with no shortcut."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count
from math import floor

TURNS = ["SET", "GIFT", "NTH_ITEM", "PERCENT", "AMOUNT"]


@dataclass(frozen=True)
class Line:
    variant: int
    quantity: int
    base: int
    unit: int
    set_id: int | None = None

    @property
    def total(self):
        return self.unit * self.quantity


def half_up(amount):
    return floor(amount + Fraction(1, 2))


def covers(promotion, line):
    return line.variant in promotion.get("variant_ids", [line.variant])


def rate(promotion):
    return Fraction(str(promotion["percent"])) / 100


def cut(promotion, money, pieces):
    if promotion["kind"] == "PERCENT":
        return money * rate(promotion)
    return min(money, promotion["amount"] * pieces)


def lowers_the_menu(promotion):
    is_plain = not promotion.keys() & {"min_total", "max_discount"}
    is_cut = promotion["kind"] == "PERCENT" or promotion.keys() >= {"amount", "variant_ids"}
    return is_plain and is_cut


class Bill:
    def __init__(self, lines):
        self.lines = sorted(lines, key=lambda line: (-line.unit, line.variant))
        self.subtotal = sum(line.total for line in lines)
        self.unpaid = {line: line.total for line in lines}
        self.pieces = [line for line in self.lines for _ in range(line.quantity)]
        self.used = []

    @property
    def shares(self):
        return {line.variant: line.total - unpaid for line, unpaid in self.unpaid.items()}

    @property
    def discount(self):
        return sum(self.shares.values())

    def spread(self, promotion, amount, weights, taken=()):
        amount = min(amount, promotion.get("max_discount", amount))
        if amount <= 0:
            return
        whole = sum(weights.values())
        exact = {line: Fraction(weights.get(line, 0) * amount, whole) for line in self.lines}
        odd = amount - sum(map(floor, exact.values()))
        for place, line in enumerate(sorted(self.lines, key=lambda line: -(exact[line] % 1))):
            self.unpaid[line] -= floor(exact[line]) + (place < odd)
        for piece in taken:
            self.pieces.remove(piece)
        self.used.append(promotion["kind"])

    def apply(self, promotion):
        kind = promotion["kind"]
        if kind == "SET":
            self.fill_sets(promotion, {promotion["id"], None})
        elif kind == "GIFT":
            self.give(promotion)
        elif kind == "NTH_ITEM":
            pieces, n = [p for p in self.pieces if covers(promotion, p)], promotion["nth"]
            weights = {line: line.unit * k for line, k in Counter(pieces[n - 1 :: n]).items()}
            amount = half_up(sum(weights.values()) * rate(promotion))
            self.spread(promotion, amount, weights, pieces[: len(pieces) // n * n])
        elif kind == "AMOUNT" and "variant_ids" not in promotion:
            amount = min(promotion["amount"], sum(self.unpaid.values()))
            self.spread(promotion, amount, dict(self.unpaid))
        else:
            chosen = [line for line in self.lines if covers(promotion, line)]
            cuts = {line: cut(promotion, self.unpaid[line], line.quantity) for line in chosen}
            self.spread(promotion, half_up(sum(cuts.values())), cuts)
        return self

    def give(self, promotion):
        def is_earned(gift):
            rest = [replace(line, quantity=line.quantity - (line == gift)) for line in self.lines]
            has_dish = any(line.quantity and covers(promotion, line) for line in rest)
            return has_dish and self.subtotal - gift.base >= promotion.get("min_total", 1)

        gifts = [p for p in self.pieces if p.variant in promotion["gift_variant_ids"]]
        if earned := [gift for gift in gifts if is_earned(gift)]:
            gift = max(earned, key=lambda piece: piece.base)
            self.spread(promotion, gift.base, {gift: 1}, [gift])

    def fill_sets(self, promotion, marks):
        """Tries every number of sets. The slots must share no dish."""
        queues = []
        for slot in promotion["slots"]:
            extra = {choice["variant_id"]: choice["surcharge"] for choice in slot["choices"]}
            fit = [p for p in self.pieces if p.variant in extra and p.set_id in marks]
            worths = sorted(((p.base - extra[p.variant], p) for p in fit), key=lambda x: -x[0])
            queues.append((slot["quantity"], worths))
        saving, taken = 0, []
        for sets in count(1):
            if any(len(queue) < size * sets for size, queue in queues):
                break
            filling = [entry for size, queue in queues for entry in queue[: size * sets]]
            saved = sum(worth for worth, _ in filling) - sets * promotion["price"]
            if saved > saving:
                saving, taken = saved, [piece for _, piece in filling]
        weights = {line: line.base * k for line, k in Counter(taken).items()}
        self.spread(promotion, saving, weights, taken)

    def apply_menu(self, promotions):
        for promotion in promotions:
            if promotion["kind"] == "SET":
                self.fill_sets(promotion, {promotion["id"]})
        lowering = [promotion for promotion in promotions if lowers_the_menu(promotion)]
        won = {promotion["id"]: {} for promotion in lowering}
        for line, pieces in Counter(self.pieces).items():
            cuts = {
                p["id"]: cut(p, line.unit * pieces, pieces) for p in lowering if covers(p, line)
            }
            if cuts:
                best = max(cuts, key=cuts.get)
                won[best][line] = cuts[best]
        for promotion in lowering:
            cuts = won[promotion["id"]]
            self.spread(promotion, half_up(sum(cuts.values())), cuts)
        return self


def best_bills(lines, promotions):
    """The outcomes that leave the guest least to pay, each with its name."""
    subtotal = sum(line.total for line in lines)
    due = [p for p in promotions if p.get("min_total", 0) <= subtotal]
    together = Bill(lines)
    for promotion in sorted(due, key=lambda p: (TURNS.index(p["kind"]), "variant_ids" not in p)):
        if promotion["combines"]:
            together.apply(promotion)
    bills = [("alone", Bill(lines).apply(promotion)) for promotion in due]
    bills += [("together", together), ("menu", Bill(lines).apply_menu(due))]
    most = max(bill.discount for _, bill in bills)
    return [(name, bill) for name, bill in bills if bill.discount == most]
