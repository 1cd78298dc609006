"""Finds the changes to an OpenAPI document that would break a client of an earlier one.

Where the earlier document said nothing of a value, such as which strings it may be, saying more
breaks nobody.
"""

from dataclasses import dataclass

from tests.contract.documents import alternatives, operations, resolve


@dataclass
class Comparison:
    old: dict
    new: dict

    def breaks(self):
        if self.old["servers"] != self.new["servers"]:
            yield "the root has moved"
        before, after = (d["components"].get("schemas", {}) for d in (self.old, self.new))
        yield from (f"the schema {name} is gone" for name in before if name not in after)
        for section, compare in (("paths", self.call), ("webhooks", self.notice)):
            now = operations(self.new, section)
            for label, was in operations(self.old, section).items():
                found = compare(was, now[label]) if label in now else ["is gone"]
                yield from (f"{label} {change}" for change in found)

    def call(self, was, now):
        if was["operationId"] != now["operationId"]:
            yield "has another operationId"
        if now["security"] and not was["security"]:
            yield "needs a token"
        yield from self.value("query", query(was), query(now), is_sent=True)
        yield from self.content("body", was.get("requestBody"), now.get("requestBody"), True)
        for status, response in was["responses"].items():
            if status not in now["responses"]:
                yield f"{status} is gone"
                continue
            before, after = resolve(self.old, response), resolve(self.new, now["responses"][status])
            for code in before.get("x-codes", ()):
                if code not in after.get("x-codes", ()):
                    yield f"{status} no longer gives {code}"
            yield from self.content(status, before, after, False)

    def notice(self, was, now):
        return self.content("body", was["requestBody"], now["requestBody"], False)

    def content(self, where, was, now, is_sent):
        for kind, before in (was or {}).get("content", {}).items():
            if after := (now or {}).get("content", {}).get(kind):
                yield from self.value(where, before["schema"], after["schema"], is_sent)
            else:
                yield f"{where} is no longer {kind}"

    def value(self, where, was, now, is_sent):
        """All that a client sent must still be taken, and all that it gets must be what it knew."""
        before, after = alternatives(self.old, was), alternatives(self.new, now)
        if any("type" not in one for one in before):
            return
        given, taken = (before, after) if is_sent else (after, before)
        for one in given:
            fitting = [other for other in taken if fits(one, other)]
            if not fitting:
                yield f"{where} {'may no longer' if is_sent else 'may now'} be {one.get('type')}"
                continue
            other = next((o for o in fitting if o.get("title") == one.get("title")), fitting[0])
            # A client must expect new codes of errors.
            is_code = where.endswith(".code") and where.count(".") == 1 and where[0] in "45d"
            if all("enum" in o for o in fitting) and not is_code:
                known = [value for o in fitting for value in o["enum"]]
                unsaid = [] if is_sent else ["anything"]
                for value in one.get("enum", unsaid):
                    if value not in known:
                        yield f"{where} {'may no longer' if is_sent else 'may now'} be {value}"
            yield from self.members(where, *((one, other) if is_sent else (other, one)), is_sent)

    def members(self, where, was, now, is_sent):
        if not is_sent and "format" in was and was["format"] != now.get("format"):
            yield f"{where} is no longer of the format {was['format']}"
        for part in ("items", "additionalProperties"):
            if isinstance(was.get(part), dict):
                yield from self.value(f"{where}[]", was[part], now.get(part, {}), is_sent)
        needed_before, needed_now = was.get("required", ()), now.get("required", ())
        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from self.value(f"{where}.{name}", field, now["properties"][name], is_sent)
                if not is_sent and name in needed_before and name not in needed_now:
                    yield f"{where}.{name} may be absent"
            # Only some errors have details, and the codes that do are compared by their names.
            elif not (name == "details" and name not in needed_before):
                yield f"{where}.{name} is gone"
        if is_sent:
            yield from (f"{where}.{n} is required" for n in needed_now if n not in needed_before)


def fits(given, taken):
    kinds = given.get("type"), taken.get("type")
    return kinds[0] == kinds[1] or kinds[1] is None or kinds == ("integer", "number")


def query(operation):
    """The parameters, as the fields of one object."""
    parameters = operation.get("parameters") or ()
    return {
        "type": "object",
        "properties": {p["name"]: p["schema"] for p in parameters},
        "required": [p["name"] for p in parameters if p.get("required")],
    }


def breaks(old, new):
    return sorted(set(Comparison(old, new).breaks()))
