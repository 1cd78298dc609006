"""Arguments for any exposed function, chosen by "function.parameter", then name, then type."""

from tests.access.chains import INN
from tests.access.people import PASSWORD
from tests.messages.chats import link_chat

BY_NAME = {
    "email": "sample@example.com",
    "password": PASSWORD,
    "current_password": PASSWORD,
    "new_password": PASSWORD,
    "roles": ["FRANCHISE_MANAGER"],
    "permissions": ["restaurant.read"],
    "fields": {"name": "Sample", "inn": INN},
    "service": "YOOKASSA",
    "shop_id": "123456",
    "menu_api": "v2",
    "menu_id": "70210",
    "terminal_group_id": None,
    "price_category_id": None,
    "discount_type_id": None,
    # The catalog is the chain's, and a notice is its reader's whatever id is sent.
    "product_id": None,
    "variant_id": None,
    "notice_ids": None,
    "ends_at": None,
    # An incident is the chain's too. The restaurant beside it is what a franchisee owns.
    "incident_id": 1,
    # iiko's id of a product.
    "fee_product_id": None,
    "export_catalog.format": "csv",
    # An export is its maker's alone.
    "download_sales.spreadsheet_id": 1,
    "currency": "RUB",
    "split": "DAY",
    "export_segment.segment": "NEW",
    "lost_sales.kind": "STOP",
    "export_lost_sales.kind": "STOP",
    "check_till.phone": None,
    "set_setting.key": "require_image",
    "set_setting.value": "true",
    # Where a version is optional, a wrong one would stop the call before its other checks.
    **dict.fromkeys(
        f"{function}.version"
        for function in (
            *("change_menu", "change_terminal_group", "configure_connection", "configure_ordering"),
            *(
                "configure_receipts",
                "hide_product",
                "save_preset",
                "save_role",
                "set_crop",
                "set_setting",
            ),
            *("update_chat", "update_franchisee", "update_media", "update_staff"),
        )
    ),
}

BY_TYPE = {
    "text": "sample",
    "bigint": 1,
    "integer": 1,
    "smallint": 1,
    "numeric": 1,
    "boolean": False,
    "uuid": "00000000-0000-4000-8000-000000000000",
    "bytea": b"sample",
    "date": "2030-01-01",
    "timestamp with time zone": "2030-01-01T00:00:00Z",
}


def owned_ids(chain):
    """The ids of a franchisee's own things, by the name of the parameter that takes each."""
    runs = chain.owner.rows("import_runs")
    colleague, _ = chain.owner.invite("FRANCHISE_MANAGER")

    def newest(view):
        """Only the chain that has every kind of row has one."""
        return max((row["id"] for row in chain.owner.rows(view)), default=0)

    return {
        "promotion_id": newest("promotions"),
        "batch_id": newest("code_batches"),
        "franchisee_id": chain.franchisee_id,
        "legal_entity_id": chain.legal_entity_id,
        "restaurant_id": chain.restaurant_id,
        "import_run_id": max(runs, key=lambda run: run["is_held"])["id"],
        "order_id": newest("orders"),
        "guest_id": newest("orders")
        and chain.owner.call("find_order_guest", order_id=newest("orders")),
        "user_id": colleague.id,
        "payment_id": newest("payments"),
        "problem_id": newest("payment_problems"),
        "chat_id": link_chat(chain.owner, chain.iiko)["id"],
        "session_id": chain.owner.row("sessions", is_current=True)["id"],
    }


def of_type(type_name):
    if type_name.endswith("[]"):
        return []
    if type_name.endswith(("json", "jsonb")):
        return {}
    # Null fits any other type, such as an enum or a domain.
    return BY_TYPE.get(type_name)


def arguments(endpoint, ids):
    known = BY_NAME | ids
    return {
        name: known.get(f"{endpoint.name}.{name}", known.get(name, of_type(type_name)))
        for name, type_name in endpoint.parameters.items()
    }
