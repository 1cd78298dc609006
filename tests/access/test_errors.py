"""Whatever is wrong with a request, the answer has one shape, a fitting status and no SQL."""

import json
import re

import pytest

from tests.access import exposed, samples
from tests.access.people import ROLLBACK, error, result, unique

JSON = {"Content-Type": "application/json", **ROLLBACK}
INTERNALS = re.compile(
    r"PGRST|PT\d{3}|violates|constraint|syntax|relation|schema cache|vitrina[_ ]|pg_|api_admin"
    r"|\b(iam|platform|iiko_import|catalog)\.[a-z]"
)
# What is said when nobody has foreseen the fault.
UNEXPLAINED = re.compile(r"required value is null|database's rule|There is no record|has just")
TOO_LONG = json.dumps("я" * 10_001)
# As JSON text, since Python would not write some of them.
BAD_VALUES = [
    *("null", "true", "-1.5", '""', '"NaN"', "9" * 30, "1e999999"),
    *("[[null]]", '{"toString": 1, "valueOf": 1}', TOO_LONG),
]
# These fail before any function sees them, so one function stands for all.
UNREADABLE = [r'"a\u0000b"', r'"\ud800"', "[" * 50_000 + "]" * 50_000]
FIELDS = """
    select a.attname from pg_attribute a join pg_type t on t.typrelid = a.attrelid
    where t.oid = to_regtype(left(%s, -5))
"""


def fault(reply):
    if reply.is_success:
        return None
    status, code, _ = error(reply)
    message = reply.json()["message"]
    names_no_argument = reply.request.method == "POST" and "of the wrong type" in message
    if (
        status >= 500
        or names_no_argument
        or INTERNALS.search(message)
        or UNEXPLAINED.search(message)
    ):
        return status, code, message[:100]
    return None


def bodies_with_a_hole(sql, function, ids):
    """For each parameter, and each field within one, good arguments with "HOLE" in its place."""
    good = samples.arguments(function, ids)
    for name, type_name in function.parameters.items():
        if name:
            yield name, json.dumps(good | {name: "HOLE"})
        for row in sql(FIELDS, type_name) if type_name.endswith("_json") else []:
            fields = good[name] | {row["attname"]: "HOLE"}
            yield f"{name}.{row['attname']}", json.dumps(good | {name: fields})


@pytest.mark.deep
def test_no_value_of_any_argument_brings_a_server_error_or_is_kept_however_long(sql, admin, chain):
    ids, faults = samples.owned_ids(chain), {}
    for function in exposed.functions(sql, "admin"):
        for name, body in bodies_with_a_hole(sql, function, ids):
            for value in BAD_VALUES:
                content = body.replace('"HOLE"', value)
                reply = admin.request("POST", f"rpc/{function.name}", JSON, content=content)
                is_kept = value is TOO_LONG and reply.is_success and function.kind == "writer"
                if problem := "accepted" if is_kept else fault(reply):
                    faults[function.name, name, value[:20]] = problem
    assert faults == {}


@pytest.mark.parametrize(
    ("function", "body", "expected"),
    [
        ("create_franchisee", "{}", (422, "REQUIRED", "name")),
        ("create_franchisee", "", (400, "INVALID_VALUE", None)),
        ("create_franchisee", '{"name": null}', (422, "REQUIRED", "name")),
        ("create_franchisee", '{"name": " "}', (422, "REQUIRED", "name")),
        ("create_franchisee", '{"name": "x", "nmae": 1}', (422, "UNKNOWN_FIELD", "nmae")),
        ("create_franchisee", f'{{"name": {TOO_LONG}}}', (422, "INVALID_VALUE", "name")),
        ("create_franchisee", r'{"name": "\u0000"}', (400, "INVALID_VALUE", None)),
        ("create_franchisee", '{"name": ', (400, "INVALID_JSON", None)),
        ("create_franchisee", b'{"name": "\xff"}', (400, "INVALID_JSON", None)),
        ("create_franchisee", " " * 2**20 + "{}", (413, "BODY_TOO_LARGE", None)),
        ("sync_restaurant", '{"restaurant_id": "x"}', (400, "INVALID_VALUE", "restaurant_id")),
        ("sync_restaurant", '{"restaurant_id": 0}', (404, "NOT_FOUND", None)),
        ("no_such_call", "{}", (404, "NOT_FOUND", None)),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_call_gets_its_status_code_and_field(admin, function, body, expected):
    assert error(admin.request("POST", f"rpc/{function}", JSON, content=body)) == expected


def test_a_value_of_the_wrong_type_is_named_with_what_it_should_be(admin):
    for function, field, value, message in [
        ("sync_restaurant", "restaurant_id", "семь", "It must be a whole number."),
        ("sync_restaurant", "restaurant_id", 10**30, "A number is too large for its field."),
        ("accept_replacements", "incident_ids", 7, "It must be a list."),
    ]:
        reply = admin.post(function, **{field: value})
        assert (*error(reply), reply.json()["message"]) == (400, "INVALID_VALUE", field, message)


@pytest.mark.parametrize("value", UNREADABLE, ids=lambda value: value[:9])
def test_a_value_that_postgresql_cannot_read_is_refused(admin, rival, value):
    for changes in (value, f'{{"name": {value}}}'):
        body = f'{{"franchisee_id": {rival.franchisee_id}, "changes": {changes}}}'
        reply = admin.request("POST", "rpc/update_franchisee", JSON, content=body)
        assert (fault(reply), reply.is_success) == (None, False)


def test_an_anonymous_caller_is_told_which_argument_is_missing(anonymous):
    assert error(anonymous.post("login", email="a@example.com")) == (422, "REQUIRED", "password")


@pytest.mark.parametrize("name", ["a\r\nX-Planted: 1\r\n\r\n", "x" * 9000, "имя"], ids=len)
def test_an_unknown_fields_name_cannot_break_the_reply(admin, rival, name):
    where = {"franchisee_id": rival.franchisee_id}
    for arguments in ({"changes": {name: 1}}, {"changes": {}, name: 1}):
        reply = admin.post("update_franchisee", **where, **arguments)
        assert error(reply)[:2] == (422, "UNKNOWN_FIELD")
        assert "X-Planted" not in reply.headers


@pytest.mark.parametrize(
    "body",
    ["null", "7", '"text"', "[]", "[1]", "[{}, {}]", "[" * 200_000],
    ids=lambda body: body[:9],
)
def test_a_body_that_is_no_object_is_refused(admin, body):
    reply = admin.request("POST", "rpc/create_franchisee", JSON, content=body)
    assert (fault(reply), reply.is_success) == (None, False)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("nowhere", (404, "NOT_FOUND", None)),
        ("staff?nmae=eq.1", (400, "UNKNOWN_FIELD", "nmae")),
        ("staff?select=password_hash", (400, "UNKNOWN_FIELD", "password_hash")),
        ("staff?order=nmae", (400, "UNKNOWN_FIELD", "nmae")),
        ("staff?id=eq.x", (400, "INVALID_VALUE", "id")),
        ("staff?id=eq." + "9" * 30, (400, "INVALID_VALUE", "id")),
        ("staff?id=about.1", (400, "INVALID_QUERY", None)),
        ("staff?id=like.1", (400, "INVALID_QUERY", "id")),
        ("staff?or=(email.like.a,id.not.%6Cike.1)", (400, "INVALID_QUERY", "id")),
        ("staff?email=wfts." + "-" * 40 + "a", (400, "INVALID_QUERY", "email")),
        ("/api/v1/restaurants?name=match.(.*)%5C1", (400, "INVALID_QUERY", "name")),
        ("/api/v1/menu_snapshots?order=payload", (400, "INVALID_QUERY", "payload")),
        ("/api/v1/menu_snapshots?payload->>products=match.a", (400, "INVALID_QUERY", "payload")),
        ("/api/v1/menu_snapshots?to_jsonb->>etag=like.a", (400, "INVALID_QUERY", "to_jsonb")),
        ("nowhere?id=like.1", (404, "NOT_FOUND", None)),
        ("staff?id=is.true", (400, "INVALID_QUERY", None)),
        ("staff?offset=100000", (416, "OUT_OF_RANGE", None)),
        ("staff?limit=-1", (416, "OUT_OF_RANGE", None)),
        ("rpc/login", (405, "METHOD_NOT_ALLOWED", None)),
    ],
    ids=str,
)
def test_a_bad_query_gets_its_status_code_and_field(admin, path, expected):
    assert error(admin.get(path)) == expected


@pytest.mark.parametrize("view", ["/api/admin/v1/restaurants", "/api/v1/restaurants"])
def test_no_odd_address_brings_a_server_error(admin, rival, view):
    odd = [
        *(
            "?name=eq.%ff",
            "?name=eq.%00",
            "?name=eq.%",
            "?%ff=eq.1",
            "%ff",
            "%00",
            "/1/2",
            "?=",
            "?&",
        ),
        *(
            "?name=eq.%d0",
            "?name=eq.%ed%a0%80",
            "?name=eq.%c0%80",
            "?name=match.(",
            "?name=like.%5C",
        ),
        *("?select=name::nothing", "?select=name::int", "?select=name->a", "?select=count()"),
        *("?select=other(*)", "?select=", "?order=", "?or=(", "?name=fts(x).y", "?name=in.("),
        *("?limit=x", "?limit=" + "9" * 30, "?offset=" + "9" * 30, "?offset=-1", "?latitude=eq.%"),
    ]
    assert {end: found for end in odd if (found := fault(admin.get(view + end)))} == {}


@pytest.mark.parametrize("view", ["/api/admin/v1/restaurants", "/api/v1/restaurants"])
def test_a_filter_may_be_as_long_as_an_address(admin, view):
    assert result(admin.get(f"{view}?name=eq." + "!" * 7900)) == []


def test_a_list_of_calls_is_refused_rather_than_cut_to_its_first(admin):
    name = unique("listed")
    reply = admin.request("POST", "rpc/create_franchisee", json=[{"name": name}, {"name": "next"}])
    assert error(reply) == (422, "INVALID_VALUE", None)
    assert admin.rows("franchisees", name=name) == []


def test_a_webhook_token_that_is_no_text_is_a_wrong_one(anonymous):
    reply = anonymous.request("POST", "/api/webhooks/iiko", {"Authorization": b"\xff"}, json=[])
    assert error(reply) == (401, "UNAUTHORIZED", None)


def test_a_filter_may_be_in_any_alphabet(admin):
    assert admin.rows("franchisees", name="Ёж € 🍕 100%") == []


@pytest.mark.parametrize(
    "name", ["User-Agent", "Authorization", "Cookie", "Prefer", "Range", "Accept", "Content-Type"]
)
def test_no_odd_header_brings_a_server_error(admin, name):
    for value in (b"\xff\xfe", b"Bearer \xff", b"application/json; \xff", b"a.b.c", b"9-1"):
        assert fault(admin.request("GET", "me", {name: value})) is None, value
        assert fault(admin.request("POST", "rpc/end_session", {name: value})) is None, value


def test_a_form_cannot_be_posted(anonymous):
    reply = anonymous.request("POST", "rpc/login", data={"email": "a@b.c", "password": "x"})
    assert error(reply) == (415, "NOT_JSON", None)


def test_a_query_is_checked_whatever_its_request_says_of_a_body(anonymous):
    headers = {"Content-Type": "application/octet-stream"}
    reply = anonymous.request("GET", "/api/v1/restaurants?name=match.(?=a)", headers)
    assert error(reply) == (400, "INVALID_QUERY", "name")


def test_an_upload_that_begins_like_a_list_is_taken_as_a_file(admin):
    assert result(admin.request("POST", "rpc/upload_image", ROLLBACK, content=b"[1]"))["id"]


def test_an_error_has_its_reason_and_parameters_and_is_in_russian_only_when_asked(admin):
    def refusal(headers):
        reply = admin.request("POST", "rpc/delete_role", headers, json={"code": "{NONE}"})
        return reply.json()

    in_english = {
        "code": "NOT_FOUND",
        "message": 'There is no role "{NONE}".',
        "field": "code",
        "reason": "NOT_FOUND.no_role",
        "params": {"code": "{NONE}"},
    }
    assert refusal({"Accept-Language": "ru"}) == in_english
    assert refusal({"Vitrina-Language": "ru-RU"}) == in_english | {"message": "Роли «{NONE}» нет."}


def test_the_storefront_answers_everybody_in_english_except_in_a_quote(admin):
    russian = {"Vitrina-Language": "ru"}
    search = admin.request("GET", "/api/v1/search?restaurant=nowhere&q=tea", russian)
    assert search.json()["message"].startswith("No open restaurant")
    assert not admin.request("POST", "/api/v1/quote", russian, json={}).json()["message"].isascii()
