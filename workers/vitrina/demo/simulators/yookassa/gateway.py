"""The way of every call to YooKassa: the secret, the idempotence key, and any fault that is set."""

import base64
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

import orjson
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from vitrina.demo.simulators.iiko.account import account_id
from vitrina.demo.simulators.iiko.reply import Reply
from vitrina.demo.simulators.iiko.state import Simulator
from vitrina.demo.simulators.yookassa import bodies, payments, reading, receipts, refunds
from vitrina.demo.simulators.yookassa.errors import YooKassaError, invalid
from vitrina.demo.simulators.yookassa.records import Json
from vitrina.demo.simulators.yookassa.shop import CallFault, KeyUse, Shop

KEYS_LAST = timedelta(hours=24)
RETRY_MILLISECONDS = 1000
# Each takes the shop, then the body or the query, then the id in its path.
CALLS: dict[str, Callable[..., Json]] = {
    "POST /payments": payments.create,
    "POST /payments/{id}/capture": payments.capture,
    "POST /payments/{id}/cancel": payments.cancel,
    "POST /refunds": refunds.create,
    "POST /receipts": receipts.create,
    "GET /me": lambda shop, _: reading.me(shop),
    "GET /payments/{id}": lambda shop, _, id: reading.one(shop.payments, id),
    "GET /refunds/{id}": lambda shop, _, id: reading.one(shop.refunds, id),
    "GET /receipts/{id}": lambda shop, _, id: reading.one(shop.receipts, id),
    "GET /payments": lambda shop, query: reading.page(shop.payments, bodies.PaymentListing, query),
    "GET /refunds": lambda shop, query: reading.page(shop.refunds, bodies.RefundListing, query),
    "GET /receipts": lambda shop, query: reading.page(shop.receipts, bodies.ReceiptListing, query),
}


@dataclass
class Shops:
    """Any id in digits is a shop, which opens when it is first named."""

    simulator: Simulator
    known: dict[str, Shop] = field(default_factory=dict)

    def open(self, id: str) -> Shop:
        if id not in self.known:
            self.known[id] = Shop(id, self.simulator.origin)
        self.known[id].catch_up()
        return self.known[id]

    def authenticate(self, header: str) -> Shop:
        scheme, _, encoded = header.partition(" ")
        id = secret = ""
        with suppress(ValueError):
            id, secret = base64.b64decode(encoded).decode().split(":", 1)
        if scheme == "Basic" and id.isdigit():
            shop = self.open(id)
            own = shop.settings.secret
            if secret == own if own else account_id(secret) in self.simulator.accounts:
                return shop
        raise YooKassaError(401, "The shop's id or its secret key is wrong.")


@dataclass
class Gateway:
    shops: Shops
    call: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            raw = await request.body()
            shop = self.shops.authenticate(request.headers.get("authorization", ""))
        except ClientDisconnect:
            return
        except YooKassaError as error:
            await error.reply.send(send)
            return

        faults = [*shop.faults.get(self.call, []), *shop.faults.get("*", [])]
        fault = next((fault for fault in faults if fault.take()), None) or CallFault()
        await fault.linger()
        if fault.status:
            if fault.carried_out:
                self.answer(shop, request, raw)
            reply = _failure(fault.status)
        else:
            reply = self.answer(shop, request, raw)
        shop.calls.append(
            {
                "call": self.call,
                "id": request.path_params.get("id"),
                "key": request.headers.get("idempotence-key"),
                "body": _loaded(raw) if raw else dict(request.query_params),
                "status": reply.status,
                "error": _loaded(reply.parts[0]) if reply.status != 200 else None,
            }
        )
        await fault.wait(receive)
        await fault.spoil(reply).send(send, fault.cut_off)

    def answer(self, shop: Shop, request: Request, raw: bytes) -> Reply:
        shop.catch_up()
        if request.method != "POST":
            return self.act(shop, request, dict(request.query_params))
        key = request.headers.get("idempotence-key", "")
        if not re.fullmatch(r"[0-9a-zA-Z+-_.]{1,64}", key):
            return invalid("Idempotence-Key", "Idempotence key is missing or illegal").reply
        if raw and not request.headers.get("content-type", "").startswith("application/json"):
            return YooKassaError(415, "The body must be application/json.").reply

        asked, used = (request.url.path, _loaded(raw)), shop.keys.get(key)
        if not used or shop.now() >= used.at + KEYS_LAST:
            reply = self.act(shop, request, raw)
            used = shop.keys[key] = KeyUse(asked, reply.status, reply.parts[0], shop.now())
        if used.request != asked:
            return invalid("Idempotence-Key", "Idempotence key duplicated").reply
        return Reply([used.body], used.status)

    def act(self, shop: Shop, request: Request, argument: bytes | dict[str, str]) -> Reply:
        try:
            return Reply([orjson.dumps(CALLS[self.call](shop, argument, **request.path_params))])
        except YooKassaError as error:
            return error.reply


def _failure(status: int) -> Reply:
    if status == 202:
        body = {"type": "processing", "description": "Accepted", "retry_after": RETRY_MILLISECONDS}
        return Reply([orjson.dumps(body)], status)
    more = {"retry_after": RETRY_MILLISECONDS} if status in (429, 500) else {}
    return YooKassaError(status, "The request could not be processed.", **more).reply


def _loaded(raw: bytes) -> object:
    try:
        return orjson.loads(raw)
    except orjson.JSONDecodeError:
        return raw.decode(errors="replace")
