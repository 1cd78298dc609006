"""Serves a function as a call of the control API."""

from collections.abc import Callable
from inspect import isawaitable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vitrina.demo.simulators.iiko.account import ControlError
from vitrina.demo.simulators.iiko.state import invoke


def control_route(name: str, operation: Callable[..., object]) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            arguments = await request.json() if await request.body() else {}
            result = invoke(operation, arguments)
            return JSONResponse(await result if isawaitable(result) else result)
        except (ControlError, ValueError, TypeError) as error:
            return JSONResponse({"error": str(error)}, 400)

    return Route(f"/control/{name}", endpoint, methods=["POST"])
