"""Stores each distinct list of modifier groups once: a few sets make up a menu's many links."""

from collections.abc import Hashable, Iterator
from typing import Any

Fields = dict[str, Any]


class GroupNumber(int):
    """Stands in a dish for one of its groups."""


class ModifierNumber(int):
    """Stands in a group for one of its modifiers."""


def fields(value: object) -> Fields:
    return value if isinstance(value, dict) else {}


def entries(value: object) -> list[Fields]:
    return [fields(item) for item in value] if isinstance(value, list) else []


class Distinct:
    """Numbers values by equality, which is far cheaper than serialising them to hash."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.recent: dict[Hashable, list[int]] = {}

    def number(self, hint: Hashable, value: object) -> int:
        candidates = self.recent.setdefault(hint, [])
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
        self.groups = Distinct()
        self.sets: dict[tuple[GroupNumber, ...], int] = {}

    def add_modifier(self, modifier: Fields) -> ModifierNumber:
        modifier.pop("position", None)
        return ModifierNumber(self.modifiers.number(str(modifier.get(self.id_field)), modifier))

    def add_group(self, group: Fields) -> GroupNumber | None:
        listed = group.get("items", [])
        if not isinstance(listed, list):
            return None
        members = tuple(m if type(m) is ModifierNumber else self.add_modifier({}) for m in listed)
        return GroupNumber(self.groups.number(members, group | {"items": members}))

    def reference(self, owner: Fields, field: str) -> Fields:
        """The part of a dish's row that points to its groups."""
        groups = owner.get(field, [])
        if not isinstance(groups, list) or not all(isinstance(g, GroupNumber) for g in groups):
            return {"malformed": field}
        return {"modifierSet": self.sets.setdefault(tuple(groups), len(self.sets))}

    def group_rows(self, id_field: str, default_field: str, split_field: str) -> Iterator[Fields]:
        for members, number in self.sets.items():
            for position, member in enumerate(members, 1):
                group = self.groups.values[member]
                yield {
                    "modifierSet": number,
                    "position": position,
                    "id": group.get(id_field),
                    "name": group.get("name"),
                    "hidden": group.get("isHidden"),
                    "childLimits": group.get("childModifiersHaveMinMaxRestrictions"),
                    "splittable": group.get(split_field),
                    "limits": limits(group, default_field),
                    "modifiers": list(group["items"]),
                }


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
