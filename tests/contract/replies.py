"""Holds each reply that a test gets from the storefront or guest API to its OpenAPI document.

The documents let an object gain fields, so that clients expect that. Here none may have a field
that its schema does not name.
"""

import json
import re
from contextlib import contextmanager
from functools import cache

import jsonschema_rs

from tests.contract import documents

ADVICE = "Describe it in db/functions/api_service/contract, and run `make schemas`."
HOOKS = {"response": [lambda reply: check(reply)]}

_is_checking = True


@contextmanager
def unchecked():
    """For a released version, which has its own documents, or a call that a test adds."""
    global _is_checking
    _is_checking = False
    try:
        yield
    finally:
        _is_checking = True


def closed(node):
    if isinstance(node, list):
        return [closed(member) for member in node]
    if not isinstance(node, dict):
        return node
    shut = {"additionalProperties": False} if "properties" in node else {}
    return {key: closed(value) for key, value in node.items()} | shut


@cache
def validator(api, schema_text):
    components = {"schemas": documents.read(api)["components"]["schemas"]}
    schema = closed(json.loads(schema_text) | {"components": components})
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


def faults(api, schema, value):
    found = validator(api, json.dumps(schema)).iter_errors(value)
    return [line for error in found for line in explain(error)]


def explain(error):
    """Of a union's members, the one that came nearest says most."""
    if members := getattr(error.kind, "context", None):
        lines = [[line for inner in member for line in explain(inner)] for member in members]
        return min(lines, key=lambda said: (any("/code:" in line for line in said), len(said)))
    return [f"/{'/'.join(map(str, error.instance_path))}: {error.message[:300]}"]


def find_operation(request):
    """The API that was called and its operation. Either is None if there is no such."""
    for api, root in documents.ROOTS.items():
        address = request.url.path.removeprefix(root)
        if address != request.url.path and address.strip("/"):
            methods = documents.read(api)["paths"].get(address, {})
            return api, methods.get(request.method.lower())
    return None, None


def check(reply):
    api, operation = find_operation(reply.request)
    if api and _is_checking and reply.request.method in ("GET", "POST"):
        reply.read()
        found = judge(api, operation, reply)
        label = f"{reply.request.method} {reply.request.url.path} {reply.status_code}"
        assert not found, "\n".join([f"{label} is not as documented:", *found[:10], ADVICE])


def judge(api, operation, reply):
    document = documents.read(api)
    responses = operation["responses"] if operation else {}
    status = str(reply.status_code)
    if reply.is_error:
        common = document["components"]["responses"]["Error"]
        code = reply.json()["code"]
        if code not in responses.get(status, common)["x-codes"] + common["x-codes"]:
            return [f"the code {code} is not listed for this call and status"]
        response = common
    elif not (response := responses.get(status) or responses.get(f"{status[0]}XX")):
        return ["there is no such call, or it has no such status"]
    if "content" not in response:
        return ["it has a body"] if reply.content else []
    kind = reply.headers.get("Content-Type", "").partition(";")[0]
    # PostgREST gives a list's only row as an object, if asked to.
    is_one_row = kind == "application/vnd.pgrst.object+json"
    if not (content := response["content"].get("application/json" if is_one_row else kind)):
        return [f"it is {kind}"]
    schema, body = content["schema"], reply.json() if "json" in kind else reply.text
    if reply.is_success and operation["tags"] == ["Lists"]:
        schema = selected(document, schema, reply.request.url.params.get("select", "*"))
    return faults(api, schema, [body] if is_one_row else body)


def selected(document, rows, select):
    """A list's schema under `select`. What is renamed or cast is no longer the document's."""
    if select == "*":
        return rows
    if not re.fullmatch(r"\w+(,\w+)*", select):
        return {"type": "array"}
    fields, names = documents.resolve(document, rows["items"])["properties"], select.split(",")
    row = {"required": names, "properties": {n: fields[n] for n in names if n in fields}}
    return {"type": "array", "items": row}


def check_notice(notice):
    webhook = documents.read("storefront")["webhooks"][notice["type"]]["post"]
    schema = webhook["requestBody"]["content"]["application/json"]["schema"]
    assert faults("storefront", schema, notice) == [], ADVICE
