"""Stores each distinct list of modifier groups once: a few sets make up a menu's many links."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Fields = dict[str, Any]


@dataclass(frozen=True)
class SetNumber:
    """Stands in a dish for its groups."""

    number: int


def fields(value: object) -> Fields:
    return value if isinstance(value, dict) else {}


def entries(value: object) -> list[Fields]:
    return [fields(item) for item in value] if isinstance(value, list) else []


class Distinct:
    """Numbers values by equality, which is far cheaper than serialising them to hash."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.recent: dict[str, list[int]] = {}

    def number(self, hint: object, value: object) -> int:
        candidates = self.recent.setdefault(str(hint), [])
        for number in candidates:
            if self.values[number] == value:
                return number
        candidates[:] = [len(self.values), *candidates[:15]]
        self.values.append(value)
        return candidates[0]


class ModifierSets:
    def __init__(self, id_field: str) -> None:
        self.id_field = id_field
        self.modifiers = Distinct()
        self.sets = Distinct()

    def condense(self, groups: list[Any]) -> SetNumber | list[Any]:
        """Leaves the list as it is if its groups are not objects with lists of modifiers."""
        if not all(isinstance(g, dict) and isinstance(g.get("items", []), list) for g in groups):
            return groups
        condensed = [group | {"items": self.members(group)} for group in groups]
        return SetNumber(self.sets.number([group["items"] for group in condensed], condensed))

    def members(self, group: Fields) -> list[int]:
        modifiers = entries(group.get("items"))
        for modifier in modifiers:
            modifier.pop("position", None)
        return [self.modifiers.number(m.get(self.id_field), m) for m in modifiers]

    def group_rows(self, id_field: str, default_field: str) -> Iterator[Fields]:
        for number, groups in enumerate(self.sets.values):
            for position, group in enumerate(groups, 1):
                yield {
                    "modifierSet": number,
                    "position": position,
                    "id": group.get(id_field),
                    "name": group.get("name"),
                    "hidden": group.get("isHidden"),
                    "childLimits": group.get("childModifiersHaveMinMaxRestrictions"),
                    "limits": limits(group, default_field),
                    "modifiers": group["items"],
                }


def set_of(owner: Fields, field: str) -> Fields:
    """The part of a dish's row that points to its groups."""
    groups = owner.get(field)
    if isinstance(groups, SetNumber):
        return {"modifierSet": groups.number}
    return {} if groups is None else {"malformed": field}


def limits(owner: Fields, default_field: str) -> object:
    given = owner.get("restrictions")
    if not isinstance(given, dict):
        return given
    return {
        "min": given.get("minQuantity"),
        "max": given.get("maxQuantity"),
        "free": given.get("freeQuantity"),
        "default": given.get(default_field),
    }
