"""The HTTP application: iiko's methods, and the control API beside them."""

import json
from functools import partial
from inspect import isawaitable
from typing import Any

import orjson
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from vitrina.demo.simulators import dadata, ofd, site
from vitrina.demo.simulators.iiko import pictures, probes
from vitrina.demo.simulators.iiko.account import ControlError, account_id
from vitrina.demo.simulators.iiko.edits import EDITS
from vitrina.demo.simulators.iiko.gateway import PATHS, Gateway
from vitrina.demo.simulators.iiko.orders import order_probes, progress
from vitrina.demo.simulators.iiko.state import Simulator, invoke
from vitrina.demo.simulators.iiko.webhooks import announce
from vitrina.demo.simulators.messages import routing
from vitrina.demo.simulators.yookassa import routing as yookassa

PROBES = probes.PROBES | order_probes.PROBES
OPERATIONS = ["add_account", *EDITS, *PROBES]


def create_app(simulator: Simulator) -> Starlette:
    async def index(_: Request) -> Response:
        return _json({"operations": OPERATIONS})

    async def control(request: Request) -> Response:
        try:
            arguments = _arguments(await request.body())
            return _json(await _operate(simulator, request.path_params["name"], arguments))
        except ControlError as error:
            return _json({"error": str(error)}, 400)

    routes = [Route(path, Gateway(simulator), methods=["POST"]) for path in PATHS]
    routes += [Route("/control", index), Route("/control/{name}", control, methods=["POST"])]
    for service in (yookassa, ofd, dadata, pictures):
        routes += service.routes(simulator)
    return Starlette(routes=routing.routes() + site.routes() + routes)


async def _operate(simulator: Simulator, name: str, arguments: dict[str, Any]) -> Any:
    if name not in OPERATIONS:
        raise ControlError(f"{name} is not one of {', '.join(OPERATIONS)}.")
    if key := arguments.pop("key", None):
        id = account_id(str(key))
    elif len(simulator.accounts) == 1:
        [id] = simulator.accounts
    else:
        raise ControlError('Give "key": it may be left out only when there is one account.')

    if name in PROBES:
        result = invoke(partial(PROBES[name], simulator, id), arguments)
        return await result if isawaitable(result) else result
    if name in ("stop", "unstop"):
        notify = arguments.pop("notify", True)
        changed = simulator.edit(id, name, arguments)
        account = simulator.account(id)
        return {s.organization_id: await announce(account, s) for s in changed if notify}
    result = simulator.edit(id, name, arguments)
    if name == "kitchen":
        for order in simulator.account(id).kitchen.orders.values():
            progress.keep_cooking(simulator.account(id), order)
    return probes.account(simulator, id) if name == "add_account" else result


def _arguments(body: bytes) -> dict[str, Any]:
    try:
        arguments = json.loads(body or b"{}")
    except ValueError as error:
        raise ControlError(f"The body is not JSON: {error}") from None
    if not isinstance(arguments, dict):
        raise ControlError("The body must be a JSON object.")
    return arguments


def _json(value: object, status: int = 200) -> Response:
    body = orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    return Response(body, status, media_type="application/json")
