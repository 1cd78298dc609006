"""A guest who signs in and orders as a storefront would."""

import re
from uuid import uuid4

from tests.access.people import Person, result
from tests.servers import eventually
from tests.sync.chain import HTTP

CREATE = "/api/1/deliveries/create"
BY_ID = "/api/1/deliveries/by_id"
STATUS = "/api/1/commands/status"


class Guest(Person):
    def __init__(self, url, simulator_url, phone):
        super().__init__(url, "guest")
        self.phone = phone

        def texts():
            sent = HTTP.post(f"{simulator_url}/control/messages", json={}).json()["SMS"]
            return [sms["text"] for sms in sent if sms["to"].endswith(phone[1:])]

        self.call("request_code", phone=phone)
        code = re.search(r"\d{6}", eventually(texts)[-1])[0]
        self.keep_tokens(self.post("login", phone=phone, code=code))

    def terms(self, slug):
        return self.row("/api/v1/order_terms", restaurant=slug)

    def checkout(self, slug, lines, **more):
        """The arguments of an order for pickup, paid in cash, at the quoted total."""
        cart = {"restaurant": slug, "lines": lines}
        return cart | {
            "expected_total": result(self.request("POST", "/api/v1/quote", json=cart))["total"],
            "idempotency_key": str(uuid4()),
            "service": "PICKUP",
            "payment_type_id": self.terms(slug)["payment_types"][0]["id"],
            "name": "Ольга Тайная",
            **more,
        }

    def order(self, slug, lines, **more):
        return self.call("place_order", **self.checkout(slug, lines, **more))

    def sees(self, order, status):
        """Waits for a status, and gives the order as it then is."""
        return eventually(lambda: self.rows("orders", id=order["id"], status=status))[0]


def cake(chain, quantity=1):
    return [{"variant_id": chain.variant()["id"], "quantity": quantity}]


def pizza(chain):
    """Two of a size that has options, with one from each of its groups."""
    menu = chain.menu()
    [variant, *_] = next(p["variants"] for p in menu["products"] if p["name"] == "Маргарита")
    [groups] = [s["groups"] for s in menu["option_sets"] if s["id"] == variant["option_set_id"]]
    options = [{"option_id": g["options"][-1]["option_id"], "group_id": g["id"]} for g in groups]
    return [{"variant_id": variant["id"], "quantity": 2, "options": options}]
