"""Franchisees with restaurants, made through the API as their people would make them."""

from dataclasses import dataclass

from tests.access.people import Person, unique
from tests.servers import eventually
from vitrina.simulator.control import Control

INN = "7707083893"


@dataclass
class Chain:
    """A franchisee with one legal entity. `key` names its account in the simulator."""

    iiko: Control
    key: str
    franchisee_id: int
    legal_entity_id: int
    owner: Person
    restaurant_ids: list[int]

    @property
    def restaurant_id(self):
        return self.restaurant_ids[0]

    @property
    def restaurant(self):
        return self.owner.row("restaurants", id=self.restaurant_id)

    @property
    def product_id(self):
        """A published product that the first restaurant has."""
        return self.owner.rows("prices", restaurant_id=self.restaurant_id)[0]["product_id"]

    def open(self):
        """Activates the first restaurant, and waits for its menu."""
        self.owner.call("activate_restaurant", restaurant_id=self.restaurant_id)
        eventually(lambda: self.restaurant["ok_dishes"])
        return self

    def sync(self):
        """Imports the first restaurant's menu, and returns the run."""
        asked_at = self.owner.call("sync_restaurant", restaurant_id=self.restaurant_id)
        answer = {
            "restaurant_id": f"eq.{self.restaurant_id}",
            "started_at": f"gte.{asked_at}",
            "finished_at": "not.is.null",
        }
        return eventually(lambda: self.owner.get("import_runs", **answer).json())[0]

    def shrink(self):
        """Deletes half the menu in iiko, and returns the run that is held."""
        for dish in ("Наггетсы", "Чизкейк", "Тирамису", "Вилка", "Морс 1 л", "Греческий салат"):
            self.iiko.delete(self.key, dish)
        self.sync()
        return self.owner.row("import_runs", restaurant_id=self.restaurant_id, is_held=True)

    def set_secret(self, service, secret, **more):
        self.owner.call(
            "set_secret",
            legal_entity_id=self.legal_entity_id,
            service=service,
            secret=secret,
            **more,
        )

    def test_secret(self, service):
        self.owner.call("test_secret", legal_entity_id=self.legal_entity_id, service=service)
        return self.verdict(service)

    def verdict(self, service):
        def settled():
            row = self.owner.row("secrets", legal_entity_id=self.legal_entity_id, service=service)
            return row["test_status"] != "PENDING" and row["test_status"]

        return eventually(settled)


def new_chain(admin, iiko, restaurants=1, **account):
    """Its restaurants are drafts, and iiko has listed their menus and terminal groups."""
    key = unique("planted-iiko-key")
    iiko.add_account(key, restaurants, **account)
    franchisee_id = admin.call("create_franchisee", name=unique("Пицца"))
    owner = admin.hire("FRANCHISE_OWNER", franchisee_id=franchisee_id)
    entity_id = owner.call("create_legal_entity", fields={"name": unique("ООО"), "inn": INN})
    owner.call("set_secret", legal_entity_id=entity_id, service="IIKO", secret=key)
    eventually(lambda: owner.rows("iiko_menus") and owner.rows("iiko_terminal_groups"))
    ids = [restaurant["id"] for restaurant in owner.rows("restaurants")]
    return Chain(iiko, key, franchisee_id, entity_id, owner, ids)
