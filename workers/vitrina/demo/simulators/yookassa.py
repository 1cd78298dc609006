"""YooKassa's and OFD.ru's methods that test a secret. Any account's key is a good secret."""

import base64
import re
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vitrina.simulator.account import account_id
from vitrina.simulator.state import Simulator


def routes(simulator: Simulator) -> list[Route]:
    async def shop(request: Request) -> Response:
        scheme, _, encoded = request.headers.get("Authorization", "").partition(" ")
        shop_id = secret = ""
        with suppress(ValueError):
            shop_id, secret = base64.b64decode(encoded).decode().split(":", 1)
        if scheme == "Basic" and shop_id.isdigit() and account_id(secret) in simulator.accounts:
            return JSONResponse({"account_id": shop_id, "status": "enabled", "test": True})
        return JSONResponse({"type": "error", "code": "invalid_credentials"}, 401)

    async def tills(request: Request) -> Response:
        if account_id(request.query_params.get("AuthToken", "")) not in simulator.accounts:
            return Response(status_code=403)
        if not re.fullmatch(r"\d{10}|\d{12}", request.path_params["inn"]):
            return JSONResponse({"Status": "Failed", "Errors": ["InnNotFound"]}, 404)
        return JSONResponse({"Status": "Success", "Data": []})

    return [Route("/v3/me", shop), Route("/api/integration/v2/inn/{inn}/kkts", tills)]
