"""Franchisees whose dishes no other test has, since the catalog is the whole chain's."""

from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from tests.access.chains import Chain
from tests.access.editing import at_versions
from tests.access.people import Person, result, unique
from tests.servers import eventually


@contextmanager
def quick_publishing(admin):
    """Edits need no debounce."""
    before = admin.row("settings", key="edit_debounce")["value"]
    admin.call("set_setting", key="edit_debounce", value="0 seconds")
    yield
    admin.call("set_setting", key="edit_debounce", value=before)


@dataclass
class Pizzeria:
    """The simulator's small menu, with `brand` in front of every name."""

    chain: Chain
    admin: Person
    sql: Any
    brand: str

    @classmethod
    def open(cls, chain, admin, sql, brand=None):
        pizzeria = cls(chain, admin, sql, brand or unique("Brand"))
        items = [*chain.iiko.dishes(chain.key), *chain.iiko.modifiers(chain.key)]
        for item_id, name in {item.id: item.name for item in items}.items():
            chain.iiko.rename(chain.key, item_id, pizzeria.named(name))
        for restaurant_id in chain.restaurant_ids:
            chain.owner.call("activate_restaurant", restaurant_id=restaurant_id)
        eventually(lambda: all(row["ok_dishes"] for row in chain.owner.rows("restaurants")))
        pizzeria.settle()
        return pizzeria

    def named(self, name):
        return f"{self.brand} {name}"

    def in_iiko(self, operation, name, *arguments):
        return getattr(self.chain.iiko, operation)(self.chain.key, self.named(name), *arguments)

    def settle(self):
        [moment] = self.sql("select now()")
        waiting = "select from platform.pending_event where caused_at <= %s"
        eventually(lambda: not self.sql(f"select 1 where exists ({waiting})", moment["now"]))

    def sync(self, times=2, only=None):
        """Two imports end the grace window."""
        for _ in range(times):
            for restaurant_id in [only] if only else self.chain.restaurant_ids:
                self._import(restaurant_id)
        self.settle()

    def _import(self, restaurant_id):
        asked_at = self.chain.owner.call("sync_restaurant", restaurant_id=restaurant_id)
        answer = {
            "restaurant_id": f"eq.{restaurant_id}",
            "started_at": f"gte.{asked_at}",
            "finished_at": "not.is.null",
        }
        eventually(lambda: result(self.chain.owner.get("import_runs", **answer)))

    def rows(self, view, column="name", reader=None, **equal):
        """This brand's rows of a view, by their names without the brand."""
        query = {name: f"eq.{value}" for name, value in equal.items()}
        query[column] = f"ilike.{self.brand}*"
        rows = result((reader or self.admin).get(view, **query))
        return [row | {column: row[column][len(self.brand) + 1 :]} for row in rows]

    def incidents(self, reader=None, status="OPEN"):
        return self.rows("incidents", "subject", reader, status=status)

    def publish(self):
        """Accepts all that is suggested, and publishes it."""
        ids = [row["id"] for row in self.rows("suggestions")]
        products = self.admin.call("accept_suggestions", suggestion_ids=ids)["product_ids"]
        self.admin.call(
            "edit_products", changes={"status": "PUBLISHED"}, **at_versions(self.admin, products)
        )
        self.settle()
        return self

    def product(self, name):
        [only] = [row for row in self.rows("products") if row["name"] == name]
        return only

    def menu(self, place=0):
        """What guests get, once nginx has the latest snapshot."""
        self.settle()
        restaurant_id = self.chain.restaurant_ids[place]
        slug = self.admin.row("restaurants", id=restaurant_id)["slug"]
        query = "select revision from storefront.menu_snapshot where restaurant_id = %s"
        [latest] = self.sql(query, restaurant_id)

        def fresh():
            menu = result(Person(self.admin.url).get("/api/v1/menu", restaurant=slug))
            return menu["revision"] >= latest["revision"] and menu

        return eventually(fresh)

    def served(self, name, place=0):
        return next((p for p in self.menu(place)["products"] if p["name"].endswith(name)), None)

    def prices(self, name, place=0):
        """Of the variants on sale, in roubles."""
        variants = (self.served(name, place) or {}).get("variants", [])
        return [variant["price"] / 100 for variant in variants if variant["available"]]

    def option_prices(self, name):
        menu = self.menu()
        ids = {option["id"] for option in menu["options"] if option["name"].endswith(name)}
        groups = [group for option_set in menu["option_sets"] for group in option_set["groups"]]
        offers = [offer for group in groups for offer in group["options"]]
        return {(o["option_id"], o["price"] / 100) for o in offers if o["option_id"] in ids}
