"""The OpenAPI documents for storefronts and guests, as `make schemas` has written them."""

import json
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "docs/openapi"
ROOTS = {"storefront": "/api/v1", "guest": "/api/guest/v1"}


def path(api):
    return FOLDER / f"{api}.json"


@cache
def read(api):
    return json.loads(path(api).read_text())


def operations(document, section="paths"):
    """By a label such as "GET /menu"."""
    return {
        f"{method.upper()} {address}": operation
        for address, methods in document.get(section, {}).items()
        for method, operation in methods.items()
    }


def resolve(document, node):
    """What a reference leads to. A schema gets its name as its title."""
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return resolve(document, {"title": name} | document["components"][section][name])


def alternatives(document, schema):
    """A schema of OpenAPI 3.0 or 3.1 as a list of schemas, each of one type or of any."""
    schema = resolve(document, schema)
    if "anyOf" in schema:
        return [one for member in schema["anyOf"] for one in alternatives(document, member)]
    types = schema.get("type")
    if types is None:
        return [schema]
    types = [types] if isinstance(types, str) else types
    if "const" in schema:
        schema = schema | {"enum": [schema["const"]]}
    if "enum" in schema:
        schema = schema | {"enum": [value for value in schema["enum"] if value is not None]}
    named = [schema | {"type": kind} for kind in types if kind != "null"]
    return named + ([{"type": "null"}] if "null" in types or schema.get("nullable") else [])
