"""What PostgREST exposes, read from the database's catalog."""

import re
from dataclasses import dataclass

OBJECTS = """
    select c.relname as name, 'view' as kind, pg_get_viewdef(c.oid) as source,
        '{}'::json as parameters, '{}'::text[] as optional
    from pg_class c where c.relnamespace = %s::regnamespace and c.relkind <> 'c'
    union all
    select p.proname, case p.provolatile when 'v' then 'writer' else 'reader' end,
        pg_get_functiondef(p.oid),
        (
            select coalesce(json_object_agg(coalesce(a.name, ''), a.type::regtype), '{}')
            from unnest(p.proargtypes::oid[], p.proargnames[:p.pronargs]) a (type, name)
        ),
        coalesce(p.proargnames[p.pronargs - p.pronargdefaults + 1:p.pronargs], '{}')
    from pg_proc p
    where p.pronamespace = %s::regnamespace
    order by 1
"""


@dataclass
class Endpoint:
    """The kind is view, reader or writer. A nameless parameter, "", takes the raw body."""

    name: str
    kind: str
    source: str
    parameters: dict[str, str]
    optional: list[str]

    @property
    def permissions(self):
        return set(re.findall(r"platform\.require\('([\w.]+)'", self.source))

    def ask(self, person, arguments=None, headers=None):
        if self.kind == "view":
            return person.request("GET", self.name, headers)
        if "" in self.parameters:
            raw = {"Content-Type": "application/octet-stream", **(headers or {})}
            return person.request("POST", f"rpc/{self.name}", raw, content=arguments[""])
        return person.request("POST", f"rpc/{self.name}", headers, json=arguments or {})


def endpoints(sql, api):
    found = [Endpoint(**row) for row in sql(OBJECTS, f"api_{api}", f"api_{api}")]
    assert found
    return found


def functions(sql, api):
    return [endpoint for endpoint in endpoints(sql, api) if endpoint.kind != "view"]


def views(sql, api):
    return [endpoint for endpoint in endpoints(sql, api) if endpoint.kind == "view"]
