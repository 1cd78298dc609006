"""The comparison that tests/upgrade makes with each release finds what breaks, and only that."""

from copy import deepcopy

import pytest

from tests.contract import documents
from tests.contract.breaking import breaks

GONE = object()
ORDER = "components/schemas/Order"
REQUEST = "components/schemas/PlaceOrderRequest"
PLACE = "paths/~rpc~place_order/post"


def after(path, change):
    """What breaks when this part of the guests' document is removed, replaced or worked on."""
    old = documents.read("guest")
    new = parent = deepcopy(old)
    *steps, last = [step.replace("~", "/") for step in path.split("/")]
    for step in steps:
        parent = parent[step]
    if change is GONE:
        del parent[last]
    else:
        parent[last] = change(parent[last]) if callable(change) else change
    return breaks(old, new)


@pytest.mark.parametrize(
    ("path", "change", "said"),
    [
        ("paths/~orders", GONE, "GET /orders is gone"),
        ("paths/~rpc~login/post/security", [{"bearer": []}], "login needs a token"),
        ("paths/~orders/get/parameters", [], "query.limit is gone"),
        (f"{PLACE}/operationId", "order", "has another operationId"),
        (f"{PLACE}/responses/409/x-codes", [], "409 no longer gives TOTAL_CHANGED"),
        (f"{ORDER}/properties/total", GONE, "2XX.total is gone"),
        (f"{ORDER}/properties/total", {"type": "string"}, "total may now be string"),
        (f"{ORDER}/properties/total", {"type": "number"}, "total may now be number"),
        (f"{ORDER}/properties/currency/type", ["string", "null"], "currency may now be null"),
        (f"{ORDER}/properties/placed_at/format", GONE, "no longer of the format date-time"),
        (f"{ORDER}/required", [], "2XX.id may be absent"),
        ("components/schemas/OrderOption/properties/name", GONE, "options[].name is gone"),
        ("components/schemas/KitchenStatus/enum", lambda was: [*was, "LOST"], "may now be LOST"),
        ("components/schemas/Problem/properties/line", GONE, "422.details[].line is gone"),
        ("components/schemas/Service/enum", ["PICKUP"], "body.service may no longer be COURIER"),
        (f"{REQUEST}/properties/comment", GONE, "body.comment is gone"),
        (f"{REQUEST}/properties/comment/type", "string", "comment may no longer be null"),
        (f"{REQUEST}/required", lambda was: [*was, "name"], "body.name is required"),
    ],
)
def test_a_change_that_breaks_a_client_is_found(path, change, said):
    assert [found for found in after(path, change) if found.endswith(said)]


@pytest.mark.parametrize(
    ("path", "change"),
    [
        (f"{ORDER}/properties/tip", {"type": "integer"}),
        (f"{ORDER}/properties/comment/type", "string"),
        (f"{REQUEST}/properties/tip", {"type": "integer"}),
        (f"{REQUEST}/required", []),
        ("components/schemas/PlainError/properties/code/enum", lambda was: [*was, "NEW"]),
    ],
)
def test_a_change_that_breaks_nobody_passes(path, change):
    assert after(path, change) == []
