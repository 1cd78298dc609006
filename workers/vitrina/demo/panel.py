"""The server behind the demo's panel: it plays iiko's staff, and a guest's phone."""

import os
import sys
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal, LiteralString

import httpx2
import psycopg
import uvicorn
from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vitrina import settings
from vitrina.database import sessions
from vitrina.demo.simulators.iiko.account import ControlError
from vitrina.stack.ports import HOST

DISH = """
    select d.dish_id::text, d.name, d.state, platform.minor_units(d.price) as price,
        r.iiko_organization_id::text as organization,
        exists (
            select from iiko_import.stop s
            where (s.restaurant_id, s.item_id) = (r.id, d.dish_id) and s.balance <= 0
        ) as is_stopped,
        array(
            select jsonb_build_object('id', i.id, 'type', i.type) from catalog.binding_incident i
            where i.variant_id = d.variant_id and i.status = 'OPEN' order by i.id
        ) as incidents
    from catalog.resolved_variant d join restaurant.restaurant r on r.id = d.restaurant_id
    where r.slug = %s and d.variant_id = %s
"""
RESTAURANT = """
    select id, iiko_connection_id, iiko_organization_id::text as organization,
        iiko_terminal_group_id::text as terminal_group
    from restaurant.restaurant where slug = %s
"""


class Restaurant(BaseModel, extra="forbid"):
    restaurant: Annotated[str, Field(pattern=r"^[a-z0-9-]+$")]


class Switch(Restaurant):
    is_on: bool


class Dish(Restaurant):
    variant_id: Annotated[int, Field(gt=0, lt=2**63)]


class Change(Dish):
    action: Literal["stop", "unstop", "delete", "restore", "recreate", "refuse", "accept"]


class Price(Dish):
    """In kopecks."""

    price: Annotated[int, Field(ge=0, le=100_000_00)]


class Phone(BaseModel, extra="forbid"):
    phone: Annotated[str, Field(pattern=r"^\+\d+$")]


def dish(asked: Dish) -> dict[str, Any]:
    """What Vitrina last learnt of a variant's dish, and what only the till knows."""
    found = _find(
        DISH, [asked.restaurant, asked.variant_id], "This restaurant has no such variant."
    )
    refused = _control("till", organization=found["organization"])["refuses"]
    return found | {"is_refused": found["dish_id"] in refused}


def change(asked: Change) -> None:
    # By name, which outlives re-creation.
    found = dish(asked)
    if asked.action in ("stop", "unstop"):
        # The simulator's webhook does the rest.
        _control(asked.action, item=found["name"], organization=found["organization"])
    elif asked.action in ("refuse", "accept"):
        # The menu stays as it is, so only an order can find this out.
        how = "inactive" if asked.action == "refuse" else None
        _control("refuse", item=found["name"], organization=found["organization"], how=how)
    else:
        _control(asked.action, item=found["name"])
        _import_now()


def reprice(asked: Price) -> None:
    found = dish(asked)
    price = asked.price / 100
    _control("reprice", item=found["name"], organization=found["organization"], price=price)
    _import_now()


def till(asked: Restaurant) -> dict[str, bool]:
    place = _restaurant(asked)
    offline = _control("till", organization=place["organization"])["offline"]
    return {"is_on": place["terminal_group"] not in offline}


def switch(asked: Switch) -> None:
    place = _restaurant(asked)
    _control("offline", terminal_group=place["terminal_group"], offline=not asked.is_on)
    # The regular check would find it within a minute or two.
    with sessions.connect(settings.load(), "demo") as db:
        db.execute(
            "select iiko_import.request_job(%s, 'TILLS', 'SCHEDULE', array[%s]::bigint[])",
            [place["iiko_connection_id"], place["id"]],
        )


def sms(asked: Phone) -> list[dict[str, Any]]:
    return [{"text": m["text"], "at": m["at"]} for m in _post("messages", to=asked.phone)["SMS"]]


def _restaurant(asked: Restaurant) -> dict[str, Any]:
    return _find(RESTAURANT, [asked.restaurant], "There is no such restaurant.")


def _find(query: LiteralString, parameters: list[object], otherwise: str) -> dict[str, Any]:
    with sessions.connect(settings.load()) as db:
        if found := db.execute(query, parameters).fetchone():
            return found
    raise ControlError(otherwise)


def _import_now() -> None:
    with sessions.connect(settings.load(), "demo") as db:
        db.execute("select iiko_import.request_sync()")


def _control(operation: str, **arguments: object) -> Any:
    return _post(operation, key=os.environ["VITRINA_IIKO_KEY"], **arguments)


def _post(operation: str, **arguments: object) -> Any:
    address = f"{settings.load().iiko_url}/control/{operation}"
    reply = httpx2.post(address, json=arguments, timeout=25, trust_env=False, verify=False)
    if reply.status_code == 400:
        raise ControlError(reply.json()["error"])
    return reply.raise_for_status().json()


def _endpoint(
    shape: type[BaseModel], operation: Callable[[Any], object]
) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        own = f"http://{request.headers['Host']}"
        if request.headers.get("Origin", own) != own:
            return _refusal(403, "FORBIDDEN", "Only the demo's own pages may use its panel.")
        # A browser sends JSON to another origin only with its consent, which is never given.
        if request.headers.get("Content-Type") != "application/json":
            return _refusal(415, "NOT_JSON", "Send Content-Type: application/json.")
        try:
            asked = shape.model_validate_json(await request.body())
            return JSONResponse(await run_in_threadpool(operation, asked))
        except ValidationError as error:
            first = error.errors()[0]
            return _refusal(422, "INVALID_VALUE", first["msg"], ".".join(map(str, first["loc"])))
        except ControlError as error:
            return _refusal(409, "REFUSED", str(error))
        except (httpx2.HTTPError, psycopg.Error) as error:
            return _refusal(503, "UNAVAILABLE", str(error))

    return endpoint


def _refusal(status: int, code: str, message: str, field: str = "") -> Response:
    return JSONResponse({"code": code, "message": message, "field": field or None}, status)


app = Starlette(
    routes=[
        Route("/demo/api/dish", _endpoint(Dish, dish), methods=["POST"]),
        Route("/demo/api/change", _endpoint(Change, change), methods=["POST"]),
        Route("/demo/api/reprice", _endpoint(Price, reprice), methods=["POST"]),
        Route("/demo/api/till", _endpoint(Restaurant, till), methods=["POST"]),
        Route("/demo/api/switch", _endpoint(Switch, switch), methods=["POST"]),
        Route("/demo/api/sms", _endpoint(Phone, sms), methods=["POST"]),
    ],
    # Another site could point its own name at this address, and so be the same origin.
    middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])],
)

if __name__ == "__main__":
    uvicorn.run(app, host=HOST, port=int(sys.argv[1]), log_level="warning", ws="none")
