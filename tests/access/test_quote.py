"""POST /api/v1/quote as a site calls it. The rules themselves are tested in tests/db/pricing."""

import json

import pytest

from tests.access.people import error, result

QUOTE = "/api/v1/quote"


@pytest.fixture(scope="module")
def cart(new_pizzeria):
    """Two pizzas at 590 roubles, on a free dough and with a topping at 60."""
    pizzeria = new_pizzeria().publish()
    menu = pizzeria.menu()
    ids = {option["name"].split()[-1].lower(): option["id"] for option in menu["options"]}
    [variant] = [v for v in pizzeria.served("Пепперони")["variants"] if v["price"] == 59000]
    options = [{"option_id": ids[name], "quantity": 1} for name in ("тонкое", "халапеньо")]
    line = {"variant_id": variant["id"], "quantity": 2, "options": options}
    return {"restaurant": menu["restaurant"]["slug"], "lines": [line]}


def test_any_site_may_ask_and_nothing_is_cached(anonymous, cart):
    asking = {"Origin": "https://shop.example", "Access-Control-Request-Method": "POST"}
    preflight = anonymous.request("OPTIONS", QUOTE, asking)
    assert preflight.status_code == 204
    assert "POST" in preflight.headers["Access-Control-Allow-Methods"]

    good, bad = (anonymous.request("POST", QUOTE, json=b) for b in (cart, cart | {"lines": []}))
    assert (result(good)["total"], error(bad)) == (130000, (422, "EMPTY_CART", "lines"))
    for reply in (preflight, good, bad):
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert good.headers["Cache-Control"] == "no-store"
    assert error(anonymous.get(QUOTE))[0] == 405


def test_only_the_cart_shapes_the_reply(anonymous, cart):
    headers = {"Content-Type": "text/plain", "Authorization": "Bearer stale", "Accept": "text/csv"}
    body = json.dumps(cart | {"total": 1})
    reply = anonymous.request("POST", f"{QUOTE}?select=lines", headers, content=body)
    assert result(reply) == result(anonymous.request("POST", QUOTE, json=cart))


def test_a_refusal_lists_every_problem_with_its_line(anonymous, cart):
    [line] = cart["lines"]
    lines = [line | {"options": []}, line, {"variant_id": 0}, line | {"quantity": 0.5}]
    reply = anonymous.request("POST", QUOTE, json=cart | {"lines": lines})
    assert error(reply) == (422, "INVALID_CART", "lines")
    assert [(problem["line"], problem["code"]) for problem in reply.json()["details"]] == [
        (0, "GROUP_BELOW_MIN"),
        (2, "UNKNOWN_VARIANT"),
        (3, "INVALID_VALUE"),
    ]


def test_no_malformed_body_is_a_server_error(anonymous, cart):
    def of(lines):
        return b'{"restaurant": "%s", "lines": %s}' % (cart["restaurant"].encode(), lines)

    # Spelled out, these numbers would take 6 GB.
    huge = b"[%s]" % b",".join([b"1e130000"] * 50_000)
    for body, status, code in [
        (b"", 400, "INVALID_VALUE"),
        (b"{", 400, "INVALID_JSON"),
        (b'{"restaurant": "\xff"}', 400, "INVALID_JSON"),
        (b"[1]", 400, "INVALID_JSON"),
        (b"null", 422, "REQUIRED"),
        (b'{"lines": []}', 422, "REQUIRED"),
        (b'{"restaurant": %s}' % huge, 404, "UNKNOWN_RESTAURANT"),
        (of(b"{}"), 422, "INVALID_VALUE"),
        (of(b'[null, 1, "a", []]'), 422, "INVALID_CART"),
        (of(b'[{"variant_id": %s}]' % huge), 422, "INVALID_CART"),
        (of(b'[{"variant_id": 1, "options": [{"group_id": %s}]}]' % huge), 422, "INVALID_CART"),
        (of(b'[{"variant_id": 1e999999999}]'), 400, "INVALID_VALUE"),
        (of(b'[{"variant_id": "\\u0000"}]'), 400, "INVALID_VALUE"),
        (of(huge), 422, "CART_TOO_LARGE"),
        (of(b"[" * 100_000 + b"]" * 100_000), 413, "BODY_TOO_LARGE"),
        (of(b" " * 2**20), 413, "BODY_TOO_LARGE"),
    ]:
        reply = anonymous.request("POST", QUOTE, content=body)
        assert error(reply)[:2] == (status, code), body[:80]
