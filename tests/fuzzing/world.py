"""A chain with one of everything, and the values that lead to each thing."""

import base64
import io
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from PIL import Image

from tests.access.chains import INN, Chain
from tests.access.people import PASSWORD, Person, result
from tests.messages.chats import link_chat
from tests.orders.guests import Guest
from tests.servers import eventually
from vitrina.settings import Settings

PHONE = "+79125550001"
CLOSED_PORT = "http://127.0.0.1:1"
ADDRESS = {"city": "Москва", "street": "Покровка", "house": "5", "flat": "12"}
HOURS = [{"days": [1, 2, 3, 4, 5, 6, 7], "from": "00:00", "to": "23:59"}]
# Each kind of id, and the view that lists it.
VIEWS = {
    "attribute": "attributes",
    "attribute_value": "attribute_values",
    "axis": "axes",
    "axis_value": "axis_values",
    "badge": "badges",
    "category": "categories",
    "file": "media",
    "grid": "grids",
    "group_profile": "group_profiles",
    "incident": "incidents",
    "item": "triage",
    "launch": "launches",
    "link": "launch_links",
    "option": "options",
    "product": "products",
    "rebinding": "rebindings",
    "receiver": "receivers",
    "restaurant_group": "restaurant_groups",
    "site_page": "site_pages",
    "suggestion": "suggestions",
    "tag": "tags",
    "variant": "variants",
}
OWN_VIEWS = {
    "batch": "code_batches",
    "chat": "chats",
    "franchisee": "franchisees",
    "import_run": "import_runs",
    "legal_entity": "legal_entities",
    "notice": "notices",
    "order": "orders",
    "payment": "payments",
    "problem": "payment_problems",
    "promotion": "promotions",
    "restaurant": "restaurants",
    "user": "staff",
}
GUEST_VIEWS = {"address": "addresses", "order": "orders"}
SYNONYMS = {
    "group": "restaurant_group",
    "image": "file",
    "parent": "category",
    "primary_category": "category",
    "variant_option": "axis_value",
}


def require_isolation(stack, iiko):
    """Every address that the worker can call is a setting, and none of them leaves the tests."""
    services = [n for n in Settings.model_fields if n.endswith("_url") and n != "database_url"]
    assert services
    for name in services:
        assert stack.env.get(f"VITRINA_{name.upper()}") in (iiko.url, CLOSED_PORT), name
    assert "VITRINA_S3_BUCKET" not in stack.env


def picture(colour):
    file = io.BytesIO()
    Image.new("RGB", (64, 64), colour).save(file, "PNG")
    return file.getvalue()


@dataclass
class World:
    admin: Person
    chain: Chain
    guest: Guest
    checkout: dict
    lines_with_options: list
    link: str
    preview_token: str
    receiver: dict
    spreadsheets: dict
    webhook_token: str
    events: list

    def rows(self, person):
        """By kind. Whatever the person cannot list themselves comes from head office."""
        own = GUEST_VIEWS if person is self.guest else OWN_VIEWS if person.token else {}
        rows = {kind: self.admin.rows(view) for kind, view in (VIEWS | OWN_VIEWS).items()}
        rows |= {kind: person.rows(view) for kind, view in own.items()}
        rows["session"] = person.rows("sessions") if person.token else []
        rows["modifier"] = [{"id": id} for row in rows["option"] for id in row["modifier_ids"]]
        guests = {self.admin.call("find_order_guest", order_id=row["id"]) for row in rows["order"]}
        rows["guest"] = [{"id": id} for id in guests if id]
        rows["dish"] = self.admin.rows("variants")
        rows["alias"] = [
            {"id": row["alias_id"]} for row in self.admin.rows("variant_dishes") if row["alias_id"]
        ]
        return {kind: sorted(found, key=lambda row: row["id"]) for kind, found in rows.items()}

    def values(self):
        """What a person might really send, by "operation.name" or by name."""
        admin, restaurant = self.admin, self.chain.restaurant
        product = admin.rows("products")[0]
        [image, *_] = admin.rows("media") or [{"id": None}]
        modifiers = [id for option in admin.rows("options") for id in option["modifier_ids"]]
        settings = admin.rows("settings")
        tiles = [
            {"type": "product", "product_id": product["id"], "size": "2x1"},
            {"type": "card", "title": "Ужин", "text": "Сет", "link": "/#sety", "size": "1x1"},
            {"type": "banner", "image_id": image["id"], "starts_at": "2030-01-01T00:00:00Z"},
        ]
        return {
            **self.ordering_values(),
            **self.publishing_values(),
            **dict.fromkeys(("password", "current_password", "new_password"), (PASSWORD,)),
            **dict.fromkeys(("width", "height", "min_width", "min_height"), (32, 40)),
            **dict.fromkeys(("focal_x", "focal_y"), (0, 0.5, 1)),
            **dict.fromkeys(("q", "query"), ("пицца", "Мар")),
            **dict.fromkeys(("x", "y", "skip"), (0, 1)),
            "address": ["Покровка, 5"],
            # Not the world's own guest, whose calls would all be refused from then on.
            **{f"{verb}_phone.phone": ["+79125550009"] for verb in ("block", "unblock")},
            "birthday": ["1990-02-28"],
            "code": ["SAMPLE", "sample"],
            "color": ["#e8890c"],
            "delete_role.code": ["SPARE"],
            "email": [f"sample{n}@example.com" for n in range(20)],
            "ends_at": ["2040-01-01T00:00:00Z"],
            "fit": ["cover", "contain"],
            "hours": [HOURS],
            "images": [[{"media_id": image["id"], "role": "MAIN", "alt": "Пицца"}]],
            "inn": [INN],
            "items": [tiles[:1], tiles[:2], tiles],
            "group_key": [row["group_key"] for row in admin.rows("iiko_groups")],
            "key": [row["key"] for row in settings],
            "kind": ["OTHER", "TOPPING"],
            "language": ["ru", "en"],
            "login.email": [admin.email, self.chain.owner.email],
            "menu_api": ["v2", "v3"],
            "menu_id": [restaurant["menu_id"]],
            "modifier_ids": [[], modifiers[:1]],
            "name": [f"Образец {n}" for n in range(20)],
            "permissions": [["restaurant.read"]],
            "phone": [PHONE, "+79125550002"],
            "preset": ["badge"],
            "revision": [1],
            **dict.fromkeys(
                ("product.slug", "preview.slug", "preview_product.slug"), (product["slug"],)
            ),
            "provider": ["TELEGRAM", "MAX"],
            "register_webhooks.address": [admin.url],
            "roles": [["FRANCHISE_MANAGER"], ["VIEWER"]],
            "save_preset.name": ["sample", "badge"],
            "segment": ["NEW", "REGULAR", "LAPSED"],
            "service": ["YOOKASSA", "YOOKASSA", "IIKO", "OFD"],
            "set_triage_status.status": ["NEW", "IGNORED"],
            "shop_id": ["123456"],
            "shown": ["ALL", "OUT_OF_LINE", "STOPPED"],
            "sync_history.hours": [1, 24, 168],
            "terminal_group_id": [restaurant["terminal_group_id"]],
            "timezone": ["Europe/Moscow", "+03:00"],
            "token": [self.link],
            "topics": [[row["code"] for row in admin.rows("alert_topics")]],
            "value": [row["value"] for row in settings],
            "variant_order": [product["variant_ids"]],
        }

    def ordering_values(self):
        """For carts, delivery, payments and promotions."""
        admin, lines = self.admin, self.checkout["lines"]
        own = {"restaurant_id": self.chain.restaurant_id}
        tomorrow = datetime.now(UTC) + timedelta(days=1)
        addressed = ("check_delivery", "place_order", "quote", "save_address", "try_address")
        promotions = [
            {"name": "Скидка", "kind": "PERCENT", "percent": "10", "max_discount": 50000},
            {
                "name": "По коду",
                "kind": "PERCENT",
                "percent": "5",
                "needs_code": True,
                "code": "LETO",
            },
        ]
        return {name: [value] for name, value in self.checkout.items()} | {
            **{f"{call}.address": [ADDRESS] for call in addressed},
            **{
                f"{call}.service": ["PICKUP", "PICKUP", "COURIER"]
                for call in ("place_order", "quote", "slots")
            },
            **{f"{call}.lines": [None] for call in ("preview_refund", "refund_payment")},
            # These settings have versions of their own, which may be left out.
            **{f"configure_{what}.version": [None] for what in ("ordering", "receipts")},
            "configure_ordering.changes": [{"is_enabled": True, "hours": HOURS}],
            "configure_receipts.changes": [
                {"issuer": "TILL", "fallback_email": "till@example.com"}
            ],
            "decision": ["KEEP", "RETURN"],
            "discount_type_id": [
                kind["id"] for kind in admin.row("till_discounts", **own)["choices"]
            ],
            "due_at": [f"{tomorrow:%F}T09:00:00Z"],
            "expected_refundable": [row["refundable"] for row in admin.rows("payments")],
            "fee_product_id": [row["product_id"] for row in admin.rows("delivery_fees", **own)],
            "latitude": [55.76],
            "lines": [lines, self.lines_with_options],
            "longitude": [37.64],
            "place_order.idempotency_key": [f"key-of-order-number-{n}" for n in range(50)],
            "place_order.lines": [lines],
            "save_promotion.fields": promotions,
            "try_promotions.fields": [own | {"lines": lines, "service": "PICKUP"}],
        }

    def publishing_values(self):
        """For launches, undo, spreadsheets, legal documents, the site and its receivers."""
        admin = self.admin
        edits = admin.rows("audit_log", entity_type="catalog.tag")
        offer = admin.row("legal_documents", kind="OFFER")
        return {
            **{
                f"{verb}_legal_document.{name}": [offer[name]]
                for verb in ("update", "publish")
                for name in ("kind", "version")
            },
            **{f"{call}.spreadsheet_id": [id] for call, id in self.spreadsheets.items()},
            "add_receiver.fields": [self.receiver | {"url": f"{self.receiver['url']}/more"}],
            "attach_pictures.names": [["Маргарита.png"]],
            "currency": ["RUB"],
            "decisions": [{}, {"*": "keep"}, {"*": "overwrite"}],
            "export_catalog.format": ["csv", "xlsx"],
            "in_launch.args": [{"fields": {"name": "К лету"}}],
            "in_launch.call": ["save_tag", "save_badge"],
            **{f"{call}.kind": ["STOP", "ORDER"] for call in ("lost_sales", "export_lost_sales")},
            "preview.at": ["2040-01-01T12:00"],
            "preview.token": [self.preview_token],
            "request_id": [row["request_id"] for row in edits],
            "sales_report.split": ["DAY", "MONTH", "HOUR", "RESTAURANT", "PRODUCT", "PROMOTION"],
            "seo.path": ["/", *(row["path"] for row in admin.rows("site_pages"))],
            "set_launch_status.status": ["SCHEDULED", "LIVE"],
            "update_receiver.changes": [self.receiver],
        }


def prepare_publishing(admin, receiver):
    """Returns the token of a launch's preview."""
    admin.call("save_site_page", fields={"name": "О нас", "text": "Печём пиццу"})
    admin.call("add_receiver", fields=receiver)
    for kind in ("OFFER", "ADVERTISING_CONSENT"):
        admin.call("update_legal_document", kind=kind, version=0, text="Условия")
    admin.call("publish_legal_document", kind="ADVERTISING_CONSENT", version=1)
    launch = admin.call("save_launch", fields={"name": "Весна"})["id"]
    admin.call("in_launch", launch_id=launch, call="save_tag", args={"fields": {"name": "К весне"}})
    return admin.call("make_launch_link", launch_id=launch)["token"]


def prepare_spreadsheets(admin):
    """Returns the id of a file for each call that takes one."""

    def upload(what, content):
        return result(admin.request("POST", f"rpc/upload_{what}", content=content))["id"]

    export = admin.call("export_catalog")["id"]
    file = eventually(lambda: admin.call("download_catalog", spreadsheet_id=export))
    catalog = upload("catalog", base64.b64decode(file["base64"]))
    guests = upload("guests", "phone,name\n+79125550003,Вера\n".encode())
    eventually(lambda: admin.call("preview_catalog_import", spreadsheet_id=catalog))
    eventually(lambda: admin.call("import_guests", spreadsheet_id=guests, dry_run=True))
    return {
        "download_catalog": export,
        "download_sales": admin.call("export_sales")["id"],
        "download_segment": admin.call("export_segment", segment="NEW")["id"],
        "preview_catalog_import": catalog,
        "import_catalog": catalog,
        "import_guests": guests,
    }


def populate(stack, iiko, admin, chain, rival):
    def add(kind, **fields):
        return admin.call(f"save_{kind}", fields=fields)["id"]

    slug = rival.restaurant["slug"]
    admin.call("set_setting", key="edit_debounce", value="0 seconds")
    for limit in ("guest_open_orders", "guest_daily_orders"):
        admin.call("set_setting", key=limit, value="1000")
    admin.call("draft_catalog", restaurant_id=rival.restaurant_id)
    admin.call("publish_drafts", restaurant_id=rival.restaurant_id)
    add("tag", name="Детям")
    add("badge", name="Хит")
    add("attribute_value", name="Острая", attribute_id=add("attribute", name="Острота"))
    add("group_profile", group_key=admin.rows("iiko_groups")[0]["group_key"])
    add("category", name="Пустой раздел")
    add("grid", name="Пустая сетка")
    admin.call("save_role", code="SPARE", name="Запасная", permissions=["restaurant.read"])
    _, link = chain.owner.invite("FRANCHISE_MANAGER")
    add("axis_value", name="Семейная", axis_id=add("axis", name="Порция"))
    add("axis", name="Тесто")
    add("restaurant_group", name="Центр", restaurant_ids=[chain.restaurant_id])
    receiver = {"name": "Сайт", "url": f"{iiko.url}/notices", "enabled": False}
    preview_token = prepare_publishing(admin, receiver)
    spreadsheets = prepare_spreadsheets(admin)
    link_chat(admin, iiko)
    admin.call("decide_payment", payment_id=admin.row("payments")["id"], decision="KEEP")
    result(admin.request("POST", "rpc/upload_image", content=picture("red")))
    variants = admin.rows("prices", restaurant_id=chain.restaurant_id)
    for function, variant, other in (("add_alias", 0, -1), ("rebind_variant", 1, -2)):
        dish = {name: variants[other][name] for name in ("dish_id", "size_id")}
        admin.call(function, variant_id=variants[variant]["variant_id"], **dish)

    # The simulator calls this address, which is the stack's own.
    rival.owner.call("register_webhooks", legal_entity_id=rival.legal_entity_id, address=stack.url)
    organization = rival.restaurant["organization_id"]
    token = eventually(lambda: iiko.webhook(rival.key, organization)).token

    guest = Guest(stack.url, iiko.url, PHONE)
    guest.keep_tokens(guest.replies[-1])
    eventually(lambda: result(guest.get("/api/v1/menu", restaurant=slug))["option_sets"])
    menu = result(guest.get("/api/v1/menu", restaurant=slug))
    on_sale = {v["option_set_id"]: v for p in menu["products"] for v in p["variants"]}
    plain, option_set = on_sale[None], menu["option_sets"][0]
    options = [
        {"option_id": group["options"][0]["option_id"], "group_id": group["id"], "quantity": 1}
        for group in option_set["groups"]
    ]
    pizza = [{"variant_id": on_sale[option_set["id"]]["id"], "quantity": 2, "options": options}]
    checkout = guest.checkout(slug, [{"variant_id": plain["id"], "quantity": 1, "options": []}])
    guest.call("place_order", **checkout)
    guest.call("save_address", address=ADDRESS)
    order = {"status": "CookingStarted", "number": 7, "sum": 100}
    order_id = admin.row("orders", restaurant_id=rival.restaurant_id)["iiko_order_id"]
    info = {"id": order_id, "creationStatus": "Success", "order": order}
    events = [
        {"eventType": kind, "organizationId": organization, "eventInfo": info}
        for kind in ("StopListUpdate", "DeliveryOrderUpdate", "DeliveryOrderError")
    ]
    eventually(lambda: admin.rows("renditions"))
    return World(
        admin,
        chain,
        guest,
        checkout,
        pizza,
        link,
        preview_token,
        receiver,
        spreadsheets,
        token,
        events,
    )
