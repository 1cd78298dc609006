"""OFD.ru's method that tests a secret. Any account's key is a good secret."""

import re

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vitrina.demo.simulators.iiko.account import account_id
from vitrina.demo.simulators.iiko.state import Simulator


def routes(simulator: Simulator) -> list[Route]:
    async def tills(request: Request) -> Response:
        if account_id(request.query_params.get("AuthToken", "")) not in simulator.accounts:
            return Response(status_code=403)
        if not re.fullmatch(r"\d{10}|\d{12}", request.path_params["inn"]):
            return JSONResponse({"Status": "Failed", "Errors": ["InnNotFound"]}, 404)
        return JSONResponse({"Status": "Success", "Data": []})

    return [Route("/api/integration/v2/inn/{inn}/kkts", tills)]
