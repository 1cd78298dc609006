"""YooKassa's method that tests a secret. Any account's key is a good secret."""

import base64
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vitrina.demo.simulators.iiko.account import account_id
from vitrina.demo.simulators.iiko.state import Simulator


def routes(simulator: Simulator) -> list[Route]:
    async def shop(request: Request) -> Response:
        scheme, _, encoded = request.headers.get("Authorization", "").partition(" ")
        shop_id = secret = ""
        with suppress(ValueError):
            shop_id, secret = base64.b64decode(encoded).decode().split(":", 1)
        if scheme == "Basic" and shop_id.isdigit() and account_id(secret) in simulator.accounts:
            return JSONResponse({"account_id": shop_id, "status": "enabled", "test": True})
        return JSONResponse({"type": "error", "code": "invalid_credentials"}, 401)

    return [Route("/v3/me", shop)]
