"""DaData's suggestions. Any account's key is a good key, until it is blocked."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vitrina.demo.simulators.dadata import addresses, names
from vitrina.demo.simulators.dadata.queries import Query, Suggestion
from vitrina.demo.simulators.iiko.account import account_id
from vitrina.demo.simulators.iiko.state import Simulator

ROOT = "/suggestions/api/4_1/rs"
MOST_SUGGESTIONS = 20
Asked = TypeVar("Asked", bound=Query)


def routes(simulator: Simulator) -> list[Route]:
    return [
        _route(simulator, "suggest/fio", names.NameQuery, names.matches),
        _route(simulator, "suggest/address", addresses.AddressQuery, addresses.matches),
        _route(simulator, "geolocate/address", addresses.Circle, addresses.around),
    ]


def _route(
    simulator: Simulator, method: str, shape: type[Asked], find: Callable[[Asked], list[Suggestion]]
) -> Route:
    async def suggest(request: Request) -> Response:
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if scheme != "Token" or not key:
            return Response(status_code=401)
        account = simulator.accounts.get(account_id(key))
        if account is None or account.blocked:
            return Response(status_code=403)
        if not request.headers.get("Content-Type", "").startswith("application/json"):
            return Response(status_code=415)
        try:
            asked = shape.model_validate_json(await request.body())
        except ValidationError:
            return Response(status_code=400)
        if len(getattr(asked, "query", "")) > 300:
            return Response(status_code=413)
        return JSONResponse({"suggestions": find(asked)[: min(asked.count, MOST_SUGGESTIONS)]})

    return Route(f"{ROOT}/{method}", suggest, methods=["POST"])
