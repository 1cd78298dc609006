"""All that one API key can see, and how to find a part of it by id or name."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, Literal, NamedTuple, TypeVar

from vitrina.demo.simulators.iiko.faults import Fault
from vitrina.demo.simulators.iiko.kitchen import Kitchen
from vitrina.demo.simulators.iiko.menu import Dish, Menu, Modifier
from vitrina.demo.simulators.iiko.organizations import Organization, TerminalGroup

Tariff = Literal["with menus", "no menus", "no right"]
Named = TypeVar("Named", bound=Dish | Modifier | Menu | Organization | TerminalGroup)


class ControlError(Exception):
    """A control call that can't be carried out."""


class Stop(NamedTuple):
    organization_id: str
    terminal_group_id: str | None
    item_id: str
    size_id: str | None


@dataclass(eq=False)
class Account:
    id: str
    organizations: list[Organization]
    menus: list[Menu]
    price_category: bool
    token_lifetime: int
    stops: dict[Stop, dict[str, Any]] = field(default_factory=dict)
    tariff: Tariff = "with menus"
    blocked: int | None = None
    faults: dict[str, list[Fault]] = field(default_factory=dict)
    served: dict[str, bytes] = field(default_factory=dict)
    kitchen: Kitchen = field(default_factory=Kitchen)
    edits: int = 0
    revision: int = 0

    def items(self) -> list[Dish | Modifier]:
        items: list[Dish | Modifier] = []
        for menu in self.menus:
            items += [*menu.dishes, *menu.modifiers]
        return items

    def item(self, wanted: str) -> Dish | Modifier:
        return find(self.items(), wanted, "dish or modifier")

    def organization(self, wanted: str) -> Organization:
        return find(self.organizations, wanted, "organization")

    def terminal_groups(self) -> list[TerminalGroup]:
        return [group for o in self.organizations for group in o.terminal_groups]


def find(candidates: Iterable[Named], wanted: str, kind: str) -> Named:
    found = [c for c in candidates if wanted.casefold() in (c.id, c.name.casefold())]
    if not found:
        raise ControlError(f"No {kind} has the id or name {wanted!r}.")
    if len(found) > 1:
        raise ControlError(f"{wanted!r} is ambiguous. Use one of the ids {[c.id for c in found]}.")
    return found[0]


def account_id(key: str) -> str:
    """Accounts go by a digest of the key, which keeps the key out of the state file."""
    return sha256(key.encode(errors="replace")).hexdigest()[:32]


def iiko_now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S.%f")[:-3]
