"""Mixes generated data with real ids and versions, so that a request gets past the first lookup."""

import re
from dataclasses import dataclass, field
from random import Random

from tests.fuzzing.world import SYNONYMS

EDGES = [
    *(None, True, 0, -1, 1.5, 1e308, 1e-320, 2**15, 2**31 - 1, -(2**31), 2**63 - 1, -(2**63)),
    *("", " ", "NaN", "Infinity", "-infinity", "0001-01-01 BC", "294276-12-31", "5874897-12-31"),
    *("24:00", "2147483647 days", "(", "\\", "%", "'", "a:* & !", "{1}", "[0:0]={1}", "{{1},{1}}"),
    *("a\r\nb", "ß" * 200, "я" * 3000, "a " * 3000, "🍕", "\u0301", "٣", "9" * 30),
    *([], [None], [[]], [[1], [1]], [[1], [1, 2]], [1, 1], [{}], ["a"], {}, {"": None}),
]
OPERATORS = [
    *("eq", "neq", "gt", "lte", "like", "ilike", "match", "imatch", "in", "is", "isdistinct"),
    *("fts", "plfts", "phfts", "wfts", "fts(russian)", "cs", "cd", "ov", "sl", "sr", "nxr", "adj"),
    *("eq(any)", "like(all)", "match(any)", "not.eq", "not.in", "not.is"),
]
OPERANDS = [
    "1",
    "null",
    "true",
    "*a*",
    "(1,2)",
    "{1,2}",
    "{}",
    "[1,2)",
    "2030-01-01",
    '{"a":1}',
    "!" * 40,
]
SELECTIONS = [
    "{}",
    "{}::text",
    "{}::int",
    "{}::json",
    "{}->0",
    "{}->>a",
    "a:{}",
    "{}.sum()",
    "{}(*)",
]
ORDERS = ["{}", "{}.desc.nullsfirst", "{}->a", "{}->>99999999999", "{0}({0})"]
IDS = re.compile(r"(?:add_|remove_)?(\w+?)_id(s?)")
LISTS = {"axes": "axis", "categories": "category"}


def places(value, path=()):
    """The path of a JSON value and of everything in it."""
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def at(value, path):
    return at(value[path[0]], path[1:]) if path else value


def replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy


@dataclass
class Mixer:
    operation: str
    random: Random
    rows: dict
    values: dict
    chosen: dict = field(default_factory=dict)

    def arguments(self, schema, generated):
        """A real call, one with a value spoiled, or the generated one with some real values."""
        real = self.real_call(schema)
        roll = self.random.random()
        if roll < 0.5:
            return self.spoiled(real, generated)
        return self.blended(real, generated) if roll < 0.9 else generated

    def real_call(self, schema):
        self.chosen = {}
        if "example" in schema:
            return schema["example"]
        return self._object(schema)

    def spoiled(self, real, generated):
        path = self.random.choice(list(places(real))[1:] or [()])
        was = at(real, path)
        if isinstance(was, list) and self.random.random() < 0.5:
            return replaced(real, path, self.random.choice([was * 2, [was, was], [*was, None]]))
        drawn = at(generated, self.random.choice(list(places(generated))))
        return replaced(
            real, path, self.random.choice([drawn, None, *self.random.sample(EDGES, 4)])
        )

    def blended(self, real, generated):
        if not (isinstance(real, dict) and isinstance(generated, dict)):
            return generated
        mixed = dict(generated)
        for name, value in real.items():
            is_lookup = IDS.fullmatch(name) or name in ("version", "versions", "restaurant")
            if name not in generated or self.random.random() < (0.9 if is_lookup else 0.3):
                mixed[name] = value
            else:
                mixed[name] = self.blended(value, generated[name])
        return mixed

    def query(self, columns, generated):
        """No generated string is a filter, so a few are put behind an operator."""
        choice = self.random.choice
        if self.random.random() < 0.15:
            return dict(self.random.sample(sorted(generated.items()), min(len(generated), 2)))
        column = choice(columns)
        operand = choice([choice(OPERANDS), choice(OPERANDS), choice(EDGES), generated.get(column)])
        condition = f"{choice(OPERATORS)}.{operand}"
        return choice(
            [
                {column: condition},
                {column: condition},
                {f"{column}->{choice(['a', '>0', '-1'])}": condition},
                {"or": f"({column}.{condition},{choice(columns)}.is.null)"},
                {"select": choice(SELECTIONS).format(column)},
                {"order": choice(ORDERS).format(column)},
                {choice(["limit", "offset"]): str(choice(EDGES))},
            ]
        )

    def _object(self, schema):
        properties = schema.get("properties", {})
        names = [
            name
            for name in sorted(properties)
            if name in schema.get("required", ())
            or name in ("name", "inn", "shop_id", "x", "y", "width", "height")
            or self.random.random() < min(0.6, 2.5 / len(properties))
        ]
        real = {name: self._value(name, properties[name]) for name in names}
        kinds = [name[:-3] for name in properties if name.endswith("_id")]
        # What has no id, such as a setting, may be saved without its version.
        if "version" in properties and kinds and f"{self.operation}.version" not in self.values:
            kind = next(kind for kind in kinds if kind not in ("dish", "size", "parent"))
            row = self._row(SYNONYMS.get(kind, kind))
            real["version"] = row.get("version", row.get("product_version"))
        if "versions" in properties:
            real["versions"] = [self._row("product").get("version")]
        if "dish_id" in real:
            real["size_id"] = self._row("dish").get("size_id")
        return real

    def _row(self, kind):
        if kind not in self.chosen:
            self.chosen[kind] = self.random.choice(self.rows.get(kind) or [{}])
        return self.chosen[kind]

    def _value(self, name, schema):
        if known := self.values.get(f"{self.operation}.{name}") or self.values.get(name):
            return self.random.choice(known)
        if name == "old_modifier_id":
            return (self._row("option").get("modifier_ids") or [None])[0]
        if name == "dish_id":
            return self._row("dish").get("dish_id")
        if self.operation.startswith(("reorder_", "move_")) and name.endswith("ids"):
            listed = self.operation.partition("_")[2]
            rows = self.rows[LISTS.get(listed, listed.removesuffix("s"))]
            axis_id = rows[0].get("axis_id") if rows else None
            rows = sorted(rows, key=lambda row: (row.get("position", 0), row["id"]))
            return [row["id"] for row in rows if row.get("axis_id") == axis_id]
        if match := IDS.fullmatch(name):
            id = self._row(SYNONYMS.get(match[1], match[1])).get("id")
            return ([id] if id else []) if match[2] else id
        if "enum" in schema:
            return self.random.choice(schema["enum"])
        if "properties" in schema:
            return self._object(schema)
        plain = {"string": "sample", "integer": 1, "number": 1.5, "array": []}
        return plain.get(schema.get("type"), self.random.random() < 0.5)
