"""The way of every call to iiko: the log, the token, the method, and any fault that is set."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from vitrina.demo.simulators.iiko import methods
from vitrina.demo.simulators.iiko.account import Account, account_id
from vitrina.demo.simulators.iiko.auth import TOKEN_PATH, authenticate, bearer, issue_token
from vitrina.demo.simulators.iiko.faults import Fault, error_reply
from vitrina.demo.simulators.iiko.orders import deliveries, discounts, terms, zones
from vitrina.demo.simulators.iiko.reply import IikoError, Reply
from vitrina.demo.simulators.iiko.state import Simulator, Token

METHODS = methods.METHODS | terms.METHODS | zones.METHODS | discounts.METHODS | deliveries.METHODS
PATHS = (TOKEN_PATH, *METHODS)
SECRETS = {"apikey", "apilogin", "clientsecret", "authtoken"}


@dataclass
class Gateway:
    simulator: Simulator

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path = Request(scope, receive), scope["path"]
        try:
            raw = await request.body()
        except ClientDisconnect:
            return
        body = _json_object(raw)
        token = bearer(self.simulator, request.headers.get("authorization", ""))
        caller = token.account.id if token else ""
        if path == TOKEN_PATH:
            caller = account_id(str(body.get("apiKey")))
        account = self.simulator.accounts.get(caller)

        call = {
            "path": path,
            "started": time.time(),
            "ended": None,
            "body": {k: "***" if k.lower() in SECRETS else v for k, v in body.items()},
            "timeout": request.headers.get("timeout"),
        }
        if self.simulator.record:
            agent = request.headers.get("user-agent")
            _append(self.simulator.record, {"path": path, "agent": agent, "body": call["body"]})
        faults = account.faults.get(path, []) if account else []
        fault = next((fault for fault in faults if fault.take()), None) or Fault()
        await fault.linger()
        if status := fault.status or (account and account.blocked):
            if fault.carried_out:
                self.answer(path, account, token, raw)
            reply = error_reply(status, path)
        else:
            reply = self.answer(path, account, token, raw)
        call["status"] = reply.status
        self.simulator.calls[caller].append(call)

        try:
            await fault.wait(receive)
            await fault.spoil(reply).send(send, fault.cut_off)
        finally:
            call["ended"] = time.time()

    def answer(self, path: str, account: Account | None, token: Token | None, raw: bytes) -> Reply:
        try:
            if path == TOKEN_PATH:
                reply = issue_token(self.simulator, raw)
            else:
                reply = METHODS[path](self.simulator, authenticate(token), raw)
        except IikoError as error:
            return error.reply
        return Reply([account.served[path]]) if account and path in account.served else reply


def _append(file: Path, call: dict[str, Any]) -> None:
    # In one write, as several simulators may share the file.
    with file.open("ab", buffering=0) as lines:
        lines.write(orjson.dumps(call, option=orjson.OPT_APPEND_NEWLINE))


def _json_object(raw: bytes) -> dict[str, Any]:
    try:
        body = orjson.loads(raw)
    except orjson.JSONDecodeError:
        return {}
    return body if isinstance(body, dict) else {}
