"""The same carts, bought from Vendure in the fewest calls that its Shop API allows."""

from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import orjson

from benchmarks.friday.guests import ADDRESS, Guests
from benchmarks.peer import VARIANTS, Peer
from benchmarks.rig import check

ORDER = "... on Order { code state totalWithTax } ... on ErrorResult { message }"
ADD = """mutation ($lines: [AddItemInput!]!) {
    addItemsToOrder(inputs: $lines) { order { totalWithTax } errorResults { __typename } }
}"""
# One request, whose fields run in turn.
FILL_IN = f"""mutation ($guest: CreateCustomerInput!, $address: CreateAddressInput!) {{
    setCustomerForOrder(input: $guest) {{ __typename }}
    setOrderShippingAddress(input: $address) {{ __typename }}
    setOrderShippingMethod(shippingMethodId: [1]) {{ __typename }}
    transitionOrderToState(state: "ArrangingPayment") {{ {ORDER} }}
}}"""
PAY = (
    f"""mutation {{ addPaymentToOrder(input: {{method: "card", metadata: {{}}}}) {{ {ORDER} }} }}"""
)
SETTLED = '{ orders(options: {take: 1, filter: {state: {eq: "PaymentSettled"}}}) { totalItems } }'


@dataclass
class PeerGuests:
    peer: Peer
    guests: Guests
    sold: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        listed = self.peer.ask(VARIANTS)["productVariants"]["items"]
        self.variants = {int(variant["sku"]): variant for variant in listed}

    async def check_out(self, _: float) -> None:
        cart = [
            (self.variants[c["variant_id"]], c["quantity"]) for c in self.guests.cart()["lines"]
        ]
        session: dict[str, str] = {}
        lines = [{"productVariantId": v["id"], "quantity": quantity} for v, quantity in cart]
        await self.ask(session, ADD, lines=lines)
        guest = {"emailAddress": f"{uuid4().hex}@example.com", "firstName": "Гость", "lastName": ""}
        address = {"streetLine1": ADDRESS["street"], "countryCode": "RU"}
        await self.ask(session, FILL_IN, guest=guest, address=address)
        order = (await self.ask(session, PAY))["addPaymentToOrder"]
        total = sum(variant["price"] * quantity for variant, quantity in cart)
        is_right = (order.get("state"), order.get("totalWithTax")) == ("PaymentSettled", total)
        check(is_right, f"Vendure's order for {total} ended as {order}")
        self.sold.add(order["code"])

    async def ask(self, session: dict[str, str], query: str, **variables: object) -> Any:
        body = orjson.dumps({"query": query, "variables": variables})
        address = f"{self.peer.url}/shop-api"
        async with self.guests.http.post(address, data=body, headers=session) as reply:
            answer = orjson.loads(await reply.read())
        check("errors" not in answer, f"Vendure said {answer}")
        if token := reply.headers.get("vendure-auth-token"):
            session["Authorization"] = f"Bearer {token}"
        return answer["data"]

    def check_sales(self) -> None:
        settled = self.peer.ask(SETTLED)["orders"]["totalItems"]
        check(settled == len(self.sold), f"Vendure has {settled} of {len(self.sold)} orders")
