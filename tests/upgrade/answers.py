"""What the APIs answer about stored data, and whether a later answer still says all of it."""

from collections.abc import Iterator

from tests.upgrade.business import Business, Json

# Each with an order for its rows.
STAFF_VIEWS = {
    "products": "id",
    "variants": "id",
    "variant_dishes": "variant_id,dish_id",
    "product_history": "product_id,revision",
    "categories": "id",
    "grids": "id",
    "options": "id",
    "group_profiles": "id",
    "hidings": "product_id",
    "rebindings": "id",
    "incidents": "id",
    "stops": "name",
    "media": "id",
    "renditions": "file_id,preset,format",
    "staff": "id",
    "franchisees": "id",
    "legal_entities": "id",
    "secrets": "service",
    "orders": "id",
}


def read(business: Business) -> dict[str, Json]:
    admin, guest = business.site.admin, business.guest
    return {
        "menu": business.shop.menu(),
        "guest/me": guest.rows("me"),
        "guest/orders": guest.get("orders", order="id").raise_for_status().json(),
        **{
            view: admin.get(view, order=order).raise_for_status().json()
            for view, order in STAFF_VIEWS.items()
        },
    }


def differences(before: Json, after: Json, path: str = "") -> Iterator[tuple[str, Json, Json]]:
    """A new field is no difference. Nor is a new row at the end of a view."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key, value in before.items():
            yield from differences(value, after.get(key, "(absent)"), f"{path}.{key}".lstrip("."))
    elif isinstance(before, list) and isinstance(after, list):
        if len(after) < len(before) or (len(after) > len(before) and "." in path):
            yield path, before, after
        else:
            for pair in zip(before, after, strict=False):
                yield from differences(*pair, path)
    elif before != after:
        yield path, before, after
