"""Sends orders to the simulator."""

from uuid import uuid4

from tests.servers import eventually
from tests.simulator.harness import v3_dishes

CREATE = "/api/1/deliveries/create"
NO_ID = "00000000-0000-4000-8000-000000000001"
THIN = ("Тесто", "Тесто тонкое", 1)
PIZZA = "Пепперони 30 см"


class Waiter:
    """Builds orders from the menu that the simulator serves."""

    def __init__(self, control, iiko):
        self.control, self.iiko = control, iiko
        self.dishes = v3_dishes(iiko.v3().json())
        self.modifiers = {m.name: m.id for m in control.modifiers(iiko.key)}
        self.groups = {
            g["name"]: g.get("id")
            for d in self.dishes.values()
            for g in d.get("modifierGroups", [])
        }

    def item(self, name, *modifiers, **changes):
        dish = self.dishes[name]
        return {
            "type": "Product",
            "productId": dish["productId"],
            "amount": 1,
            "price": dish["sizePrices"][0]["price"],
            "modifiers": [
                {"productId": self.modifiers[m], "productGroupId": self.groups.get(g), "amount": n}
                for g, m, n in modifiers
            ],
        } | changes

    def compound(self, name, on_component=(), common=()):
        dish = self.item(name, *on_component)
        return {
            "type": "Compound",
            "amount": 1,
            "primaryComponent": {
                field: dish[field] for field in ("productId", "price", "modifiers")
            },
            "commonModifiers": self.item(name, *common)["modifiers"],
        }

    def body(self, *items, settings=None, **changes):
        order = {
            "id": str(uuid4()),
            "phone": "+79123456789",
            "orderServiceType": "DeliveryByClient",
            "items": items or [self.item("Чизкейк")],
        }
        return {
            "organizationId": self.iiko.organization,
            "terminalGroupId": self.iiko.terminal_group,
            "createOrderSettings": settings,
            "order": order | changes,
        }

    def send(self, *items, **changes):
        return self.iiko.post(CREATE, **self.body(*items, **changes))

    def ask(self, path, **body):
        return self.iiko.post(f"/api/1/{path}", organizationId=self.iiko.organization, **body)

    def directory(self, path, **body):
        return self.iiko.post(f"/api/1/{path}", organizationIds=[self.iiko.organization], **body)

    def info(self, id):
        [info] = self.ask("deliveries/by_id", orderIds=[id]).json()["orders"]
        return info

    def outcome(self, id):
        eventually(lambda: self.info(id)["creationStatus"] != "InProgress")
        return self.info(id)

    def order(self, *items, **changes):
        return self.outcome(
            self.send(*items, **changes).raise_for_status().json()["orderInfo"]["id"]
        )

    def refusal(self, *items, **changes):
        error = self.order(*items, **changes)["errorInfo"]
        return error and f"{error['code']}: {error['message']}"
