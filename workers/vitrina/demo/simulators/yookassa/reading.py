"""The methods that only read: one object, a list, and the shop's settings."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from vitrina.demo.simulators.yookassa import bodies
from vitrina.demo.simulators.yookassa.errors import YooKassaError, invalid
from vitrina.demo.simulators.yookassa.records import Json, Payment, Receipt, Refund
from vitrina.demo.simulators.yookassa.shop import Shop

Book = Mapping[str, Payment | Refund | Receipt]
BOUNDS: dict[str, Callable[[Any, Any], object]] = {
    "": operator.eq,
    "gte": operator.ge,
    "gt": operator.gt,
    "lte": operator.le,
    "lt": operator.lt,
}


def me(shop: Shop) -> Json:
    settings = shop.settings
    till: Json = {"fiscalization": {"enabled": True, "provider": settings.till}}
    return {
        "account_id": shop.id,
        "status": "enabled" if settings.enabled else "disabled",
        "test": settings.test,
        "payment_methods": settings.methods,
        "fiscalization_enabled": bool(settings.till),
        **(till if settings.till else {}),
    }


def one(book: Book, id: str) -> Json:
    if id not in book:
        raise YooKassaError(404, "The object does not exist, or belongs to another shop.")
    return book[id].document()


def page(book: Book, shape: type[bodies.Listing], query: dict[str, str]) -> Json:
    """Newest first. A cursor is the first object of its page, so new ones shift nothing."""
    asked = bodies.parse_query(shape, query)
    ids = list(book)[::-1]
    if asked.cursor is not None:
        if asked.cursor[::-1] not in book:
            raise invalid("cursor", "The cursor is not known.")
        ids = ids[ids.index(asked.cursor[::-1]) :]
    filters = asked.model_dump(by_alias=True, exclude={"limit", "cursor"}, exclude_none=True)
    found = [id for id in ids if all(_fits(book[id], *filter) for filter in filters.items())]
    rest = {"next_cursor": found[asked.limit][::-1]} if len(found) > asked.limit else {}
    return {"type": "list", "items": [book[id].document() for id in found[: asked.limit]], **rest}


def _fits(record: Payment | Refund | Receipt, parameter: str, wanted: object) -> bool:
    name, _, bound = parameter.partition(".")
    value = getattr(record, "method" if name == "payment_method" else name)
    return value is not None and bool(BOUNDS[bound](value, wanted))
