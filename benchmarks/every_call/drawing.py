"""Fills a sample's placeholders, such as `$product.id`, from rows drawn at random."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import quote

from benchmarks.every_call import fresh, people
from benchmarks.every_call.people import Person
from benchmarks.rig import Rig, check

POOLS = tomllib.loads(Path(__file__).with_name("pools.toml").read_text())
PLACEHOLDER = re.compile(r"\$([a-z_]+)\.([a-z_]+)")
POOL_SIZE = 40
DRAW = """
    with mine as (
        select r.*, k.legal_entity_id, l.franchisee_id
        from restaurant.restaurant r
        join franchise.iiko_connection k on k.id = r.iiko_connection_id
        join franchise.legal_entity l on l.id = k.legal_entity_id
        where r.status = 'ACTIVE' and (l.franchisee_id = 1 or not {is_franchisee})
    ),
    me as (select * from iam.admin_user where email = '{login}')
    select to_jsonb(drawn) from (select * from ({pool}) pool order by random() limit {size}) drawn
"""


@dataclass
class Caller:
    """A person, and what they might ask about."""

    rig: Rig
    kind: str
    random: Random
    person: Person = field(init=False)
    pools: dict[str, list[Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.person = people.anonymous(self.rig, "storefront")
        if self.kind == "guest":
            self.person = people.guest(self.rig, self.row("customer")["phone"])
        elif self.kind in (*people.ROLES, "command"):
            self.person = people.staff(self.rig, self.kind.replace("command", "admin"))

    def row(self, pool: str) -> Any:
        if pool in fresh.EACH_TIME:
            return fresh.EACH_TIME[pool](self)
        if pool not in self.pools:
            self.pools[pool] = self._select(pool) if pool in POOLS else fresh.ONCE[pool](self)
        check(bool(self.pools[pool]), f"there is no {pool} to draw")
        return self.random.choice(self.pools[pool])

    def fill(self, template: Any, rows: dict[str, Any]) -> Any:
        """Placeholders of one pool share a row, which is kept in `rows`."""

        def value(match: re.Match[str]) -> Any:
            if match[1] not in rows:
                rows[match[1]] = self.row(match[1])
            return rows[match[1]][match[2]]

        def text(match: re.Match[str]) -> str:
            found = value(match)
            written = ",".join(map(str, found)) if isinstance(found, list) else str(found)
            return quote(written, safe=",") if template.startswith("?") else written

        match template:
            case dict():
                return {name: self.fill(each, rows) for name, each in template.items()}
            case list():
                return [self.fill(each, rows) for each in template]
            case str():
                whole = PLACEHOLDER.fullmatch(template)
                return value(whole) if whole else PLACEHOLDER.sub(text, template)
        return template

    def _select(self, pool: str) -> list[Any]:
        self.rig.value("select setseed(%s)", self.random.random())
        query = DRAW.format(
            is_franchisee=self.kind == "franchise",
            login=self.person.login,
            pool=POOLS[pool],
            size=POOL_SIZE,
        )
        return [row[0] for row in self.rig.db.execute(query.encode())]
