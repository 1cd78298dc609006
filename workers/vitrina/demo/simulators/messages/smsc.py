"""smsc.ru's send.php and status.php, in their JSON format."""

import re
import time
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from vitrina.demo.simulators.messages.carrier import Carrier
from vitrina.demo.simulators.messages.credentials import SMSC_LOGIN, SMSC_PASSWORD

Form = dict[str, str]
ERRORS = {
    1: "parameters error",
    2: "authorise error",
    7: "invalid number",
    9: "duplicate request, wait a minute",
}
FORMATS = {
    "id": r"[A-Za-z0-9._-]{1,40}",
    "valid": r"[1-9]|1\d|2[0-4]|(?!00:00)([01]\d|2[0-3]):[0-5]\d|24:00",
    "sender": r"[ -~]{1,11}|\d{1,15}",
}


class Smsc(Carrier):
    def routes(self) -> list[Route]:
        numbers = count(1)

        async def send(form: Form) -> Response:
            return await self.attempt(partial(self._send, form, next(numbers)))

        return [_route("/sys/send.php", send), _route("/sys/status.php", self._status)]

    async def _send(self, form: Form, number: int) -> Response:
        text, phone = form.get("mes", ""), form.get("phones", "")
        is_well_formed = all(re.fullmatch(FORMATS[n], form[n]) for n in FORMATS.keys() & form)
        if not (phone and 0 < len(text) <= 1000 and is_well_formed):
            return _error(1)
        id = form.get("id", number)
        if not re.fullmatch(r"\+?(7\d{10}|[1-689]\d{7,14})", phone):
            return _error(7, id=id)
        if self.is_over((phone, text), 1, 60):
            return _error(9)
        self.record("+" + phone.lstrip("+"), text, id=str(id), valid=form.get("valid"))
        single, part = (160, 153) if text.isascii() else (70, 67)
        return JSONResponse({"id": id, "cnt": 1 if len(text) <= single else -(-len(text) // part)})

    async def _status(self, form: Form) -> Response:
        if not (form.get("phone") and form.get("id")):
            return _error(1)
        wanted = "+" + form["phone"].lstrip("+"), form["id"]
        if any((sms["to"], sms["id"]) == wanted for sms in self.sent):
            return JSONResponse({"status": 1, "last_timestamp": int(time.time())})
        return JSONResponse({"status": -3})


def _route(path: str, method: Callable[[Form], Awaitable[Response]]) -> Route:
    async def endpoint(request: Request) -> Response:
        encoded = f"{request.url.query}&{(await request.body()).decode('latin-1')}"
        is_utf8 = dict(parse_qsl(encoded)).get("charset") == "utf-8"
        form = dict(parse_qsl(encoded, encoding="utf-8" if is_utf8 else "cp1251"))
        if form.get("fmt") != "3":
            return PlainTextResponse("ERROR = 1 (parameters error)")
        if (form.get("login"), form.get("psw")) != (SMSC_LOGIN, SMSC_PASSWORD):
            return _error(2)
        return await method(form)

    return Route(path, endpoint, methods=["GET", "POST"])


def _error(code: int, **more: object) -> Response:
    return JSONResponse({"error": ERRORS[code], "error_code": code, **more})
