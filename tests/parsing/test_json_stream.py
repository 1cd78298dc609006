import io
import json
from decimal import Decimal

import pytest

from vitrina.database.jsonb import to_jsonb
from vitrina.iiko import json_stream, menu_reply
from vitrina.iiko.errors import BadReplyError


def parse(text):
    return json_stream.parse(io.BytesIO(text))


def digest(text):
    return menu_reply.content_hash(io.BytesIO(text))


def test_a_number_never_passes_through_a_float():
    assert parse(b"[0.1, 150.0, 150]") == [Decimal("0.1"), 150, 150]
    text = "[9007199254740993.01,123456789012345678901234567890]"
    assert to_jsonb(parse(text.encode())) == text


@pytest.mark.parametrize("digits", [4300, 4301, 9000, 1_000_000])
@pytest.mark.parametrize("padding", [0, 2000, 4090])
def test_an_endless_number_stays_vast_and_the_rest_is_read(digits, padding):
    _, vast, last = parse(b'["%s", %s, 7]' % (b"x" * padding, b"9" * digits))
    assert vast > 10**3000
    assert last == 7


def test_a_string_longer_than_a_chunk_is_read_whole():
    name = "я" * 300_000
    assert parse(f'{{"name": "{name}"}}'.encode()) == {"name": name}


@pytest.mark.parametrize("filling", [b"x", b"x" * 1000 + rb"\""])
def test_a_long_string_is_scanned_a_few_times_only(filling):
    chunks = json_stream.Chunks(io.BytesIO(b'"%s"' % (filling * (2_000_000 // len(filling)))))
    assert len(list(iter(lambda: chunks.read(4096), b""))) < 15


def test_a_modifier_keeps_the_price_of_each_of_its_many_definitions():
    prices = range(20_000)
    menu = {
        "itemsGroups": [{"items": [{"modifierGroups": [{"items": [{"id": "egg"}]}]}]}],
        "modifiers": [{"id": ("egg", "EGG")[n % 2], "sizePrices": [{"price": n}]} for n in prices],
    }
    rows = menu_reply.staged_rows(io.BytesIO(json.dumps(menu).encode()))
    [egg] = [json.loads(data) for kind, _, data in rows if kind == "MODIFIER"]
    assert sorted(each["price"] for each in egg["prices"]) == list(prices)


def test_a_document_is_read_as_it_stands_but_for_null_fields():
    kept = {"items": [[], {}, None, [{"]": '"items":['}], 0, False], "": "", "\\": {"a": {}}}
    assert parse(json.dumps(kept | {"gone": None}).encode()) == kept


def test_an_object_is_condensed_only_at_its_place():
    owners = [{"items": [{"id": 1}, {"id": 2}]}]
    text = json.dumps({"a": owners, "b": owners}).encode()
    document = json_stream.parse(io.BytesIO(text), {("a", "items"): lambda item: item["id"]})
    assert document == {"a": [{"items": [1, 2]}], "b": owners}


def test_nul_is_replaced_in_keys_and_values():
    assert to_jsonb(parse(rb'{"a\u0000": "b\u0000"}')) == '{"a␀":"b␀"}'


@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}")])
def test_nesting_is_refused_past_the_limit_only(opening, closing):
    depth = json_stream.MAX_DEPTH
    assert parse(opening * depth + b"1" + closing * depth)
    for too_deep in (depth + 1, 100_000):
        with pytest.raises(BadReplyError, match="levels deep"):
            parse(opening * too_deep + b"1" + closing * too_deep)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"", "empty"),
        (b" \n", "empty"),
        (b'{"itemsGroups": [{"name": "a', "cut off"),
        (b"<html>502</html>", "begins with '<html>"),
        (b'{"itemsGroups": []} {}', "not valid JSON: trailing garbage"),
        (b'{"itemsGroups": [], "price": NaN}', "invalid char .* near .*NaN"),
        (('{"name": "%s",}' % ("я" * 99)).encode(), "not valid JSON: invalid object key"),
        ('{"name": "Щи"}'.encode("cp1251"), "UTF-8"),
        (b"null", "not a menu"),
        (b"[]", "not a menu"),
        (b'{"itemsGroups": {}}', "not a menu"),
        (b'{"errorDescription": "No such menu"}', "error from iiko.*No such menu"),
        (b'{"formatVersion": 3, "itemGroups": []}', "format 3 .* not supported"),
        (b'{"formatVersion": 4, "itemGroups": []}', "format 4 .* not supported"),
    ],
)
def test_a_reply_that_is_no_menu_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadReplyError, match=cause):
        menu_reply.staged_rows(io.BytesIO(text))


@pytest.mark.parametrize("shift", range(-30, 3))
def test_the_hash_leaves_out_the_revision_wherever_a_chunk_ends(shift):
    def reply(revision, price=1):
        start = b'{"id": 1, "name": "'.ljust((1 << 20) + shift - 3, b"x")
        return start + b'", "revision": %d, "price": %d}' % (revision, price)

    assert digest(reply(1767225600)) == digest(reply(7))
    assert digest(reply(7)) != digest(reply(7, price=2))


def test_the_hash_sees_a_revision_that_is_only_text():
    assert digest(rb'{"name": "\"revision\": 1"}') != digest(rb'{"name": "\"revision\": 2"}')
