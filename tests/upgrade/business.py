"""A small chain, set up and run on a release through the commands and APIs that it documents."""

from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from tests.access import chains
from tests.access.editing import Shop
from tests.access.people import Person
from tests.media import drawn
from tests.media.site import Site
from tests.messages.chats import link_chat
from tests.orders.guests import Guest
from tests.servers import Stack, eventually
from tests.sync.chain import CAKE, V3, Database
from vitrina.simulator.control import Control

Json = Any

SETTINGS = {
    "require_image": "false",
    "alert_gathering": "0 seconds",
    "edit_debounce": "0 seconds",
    "order_poll_interval": "1 second",
    "order_send_timeout": "1 hour",
    "guest_open_orders": "10",
    "hide_after_null_price": "2 hours",
    **{f"{job}_interval": "7 days" for job in ("directory", "menu", "stop_list")},
}
ROLE_NAMES = {"A": "Кассир", "B": "кассир", "C": "Кассир (2)", "D": "Управляющий"}
PRINTED_SLUG = "on-old-flyers"
WRITTEN = "Моцарелла фиор-ди-латте, томаты, базилик"
# The first release copied a description into the composition only if it ended like this.
NUTRITION = "КБЖУ на 100 г: 250 ккал, белки 12 г, жиры 10 г, углеводы 28 г"
REWRITTEN = "Филе цыплёнка в хрустящей панировке"


@dataclass
class Business:
    site: Site
    iiko: Control
    chain: chains.Chain
    shop: Shop
    guest: Guest
    invited: Person
    invitation: str
    chat: Json

    @classmethod
    def open(cls, site: Site, iiko: Control) -> "Business":
        admin = site.admin
        for key, value in SETTINGS.items():
            admin.call("set_setting", key=key, value=value)
        chain = chains.new_chain(admin, iiko)
        iiko.describe(chain.key, "Наггетсы", f"Куриное филе. {NUTRITION}")
        chain.open()
        slug = chain.restaurant["slug"]
        for renamed in (PRINTED_SLUG, slug):
            where = {"restaurant_id": chain.restaurant_id, "version": chain.restaurant["version"]}
            chain.owner.call("update_restaurant", **where, changes={"slug": renamed})
        site.cli("bootstrap", slug, "--publish")
        for service, more in (("YOOKASSA", {"shop_id": "123456"}), ("OFD", {})):
            chain.set_secret(service, chain.key, **more)
        chain.owner.call(
            "configure_ordering", restaurant_id=chain.restaurant_id, changes={"is_enabled": True}
        )
        chain.owner.call(
            "register_webhooks", legal_entity_id=chain.legal_entity_id, address=admin.url
        )
        editor = admin.hire(admin.define_role("catalog.read", "catalog.write"))
        for code, name in ROLE_NAMES.items():
            # Only the first release took these.
            admin.post("save_role", code=code, name=name, permissions=["catalog.read"])
        shop = Shop(chain, editor, Person(admin.url), slug, {}, {})
        chat = link_chat(chain.owner, iiko)
        guest = Guest(admin.url, iiko.url, "+79125550001")
        guest.keep_tokens(next(r for r in guest.replies if r.url.path.endswith("/login")))
        guest.call("update_profile", changes={"name": "Ольга", "birthday": "1990-02-28"})
        business = cls(site, iiko, chain, shop, guest, *admin.invite("VIEWER"), chat)
        business._curate()
        business._meet_mistakes_in_iiko()
        business._serve_a_guest()
        return business

    def moved_to(self, stack: Stack, db: Database) -> "Business":
        """The same people at a new stack, which has the old address, with their present cookies."""
        site = copy(self.site)
        site.stack, site.db, site.admin = stack, db, copy(site.admin)
        chain = replace(self.chain, owner=copy(self.chain.owner))
        shop = replace(self.shop, editor=copy(self.shop.editor))
        return replace(self, site=site, chain=chain, shop=shop, guest=copy(self.guest))

    def refresh_sessions(self) -> None:
        for person in (self.site.admin, self.shop.editor, self.chain.owner, self.guest):
            person.token = None
            person.keep_tokens(person.post("refresh"))

    def product(self, name: str) -> Json:
        return self.shop.editor.row("products", name=name)

    def served(self, name: str) -> Json:
        return self.shop.served("products", self.product(name)["id"])

    def come_to_rest(self) -> None:
        busy = """
            select 1 from platform.pending_event where caused_at <= now()
            union select 1 from iiko_import.sync_run where status = 'RUNNING'
            union select 1 from pgmq.q_images union select 1 from pgmq.q_messages
            union select 1 from pgmq.q_secret_tests union select 1 from pgmq.q_webhook_requests
        """
        eventually(lambda: not self.site.db.rows(busy))

    def sync(self) -> None:
        self.chain.sync()
        self.site.db.settle()

    def line(self, name: str, quantity: int = 1) -> list[Json]:
        """The first size, with the last option of each of its groups."""
        menu = self.shop.menu()
        [variant, *_] = next(p["variants"] for p in menu["products"] if p["name"] == name)
        options = [
            {"option_id": group["options"][-1]["option_id"], "group_id": group["id"]}
            for each in menu["option_sets"]
            if each["id"] == variant["option_set_id"]
            for group in each["groups"]
        ]
        return [{"variant_id": variant["id"], "quantity": quantity, "options": options}]

    def order(self, name: str = CAKE, **more: Json) -> Json:
        return self.guest.order(self.shop.slug, self.line(name, 2), **more)

    def at_the_till(self, order: Json) -> Json:
        id = self.chain.owner.row("orders", id=order["id"])["iiko_order_id"]
        return next((each for each in self.iiko.orders(self.chain.key) if each.id == id), None)

    def advance(self, order: Json, to: str, status: str) -> Json:
        self.iiko.advance(self.chain.key, self.at_the_till(order).id, to)
        return self.guest.sees(order, status)

    def cooking_order(self) -> Json:
        return self.advance(self.guest.sees(self.order(), "ACCEPTED"), "CookingStarted", "COOKING")

    def _curate(self) -> None:
        shop, picture = self.shop, self.site.ready(drawn.photo())
        self.site.admin.call(
            "set_crop",
            file_id=picture,
            preset="thumb",
            crop={"x": 40, "y": 40, "width": 320, "height": 320},
        )
        pizza = self.product("Маргарита")["id"]
        attribute = shop.add("attribute", name="Острота")
        shop.edit(
            "product",
            pizza,
            slug="margarita-classic",
            subtitle="Как в Неаполе",
            description='Тонкое тесто & "печь"\nна дровах 🍕',
            composition=WRITTEN,
            images=[{"media_id": picture, "alt": "Пицца на доске"}],
            tag_ids=[shop.add("tag", name="Без мяса")],
            badge_ids=[shop.add("badge", name="Хит", color="#cc3300")],
            attribute_value_ids=[shop.add("attribute_value", attribute_id=attribute, name="Нет")],
        )
        shop.edit("product", self.product("Пепперони")["id"], subtitle="Острая")
        shop.edit("product", self.product("Наггетсы")["id"], composition=REWRITTEN)
        grid = shop.read("category", shop.add("category", name="Акции"))["grid_id"]
        banner = {"type": "banner", "size": "1x1", "title": "Кофе в подарок", "image_id": picture}
        shop.edit("grid", grid, items=[banner, {"product_id": pizza}])
        group = shop.editor.rows("iiko_groups")[0]["group_key"]
        shop.add("group_profile", group_key=group, hint="На ваш вкус")
        self.chain.owner.call(
            "hide_product",
            product_id=self.product("Греческий салат")["id"],
            restaurant_id=self.chain.restaurant_id,
            reason="Нет феты",
        )
        moved = self.site.stack.home.parent / "moved.csv"
        moved.write_text("/old /new")
        self.site.cli("redirects", moved)

    def _meet_mistakes_in_iiko(self) -> None:
        """Leaves an alias, an open incident, a stop and a failed import."""
        iiko, key, admin = self.iiko, self.chain.key, self.site.admin
        iiko.fail(key, V3, status=400, body='{"errorDescription": "Not today"}')
        self.chain.sync()
        iiko.recreate(key, "Тирамису")
        iiko.corrupt(key, "Картофель фри", "price", -1)
        iiko.stop(key, self.chain.restaurant["organization_id"], "Морс 1 л", notify=False)
        self.chain.sync()
        self.chain.sync()
        [incident] = eventually(lambda: admin.rows("incidents", type="POSSIBLE_REPLACEMENT"))
        admin.call("accept_replacements", incident_ids=[incident["id"]])
        eventually(lambda: admin.rows("stops") and admin.rows("incidents", status="OPEN"))

    def _serve_a_guest(self) -> None:
        eventually(lambda: self.guest.terms(self.shop.slug)["is_open"])
        self.site.db.settle()
        address = {"street": "Покровка", "house": "5", "flat": "12"}
        order = self.order(
            "Сет обеденный", service="COURIER", address=address, comment="Не звонить"
        )
        self.advance(self.guest.sees(order, "ACCEPTED"), "Closed", "COMPLETED")
