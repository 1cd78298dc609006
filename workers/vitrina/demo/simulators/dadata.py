"""DaData's suggestions of first names. Any account's key is a good key, until it is blocked."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vitrina.demo.simulators.iiko.account import account_id
from vitrina.demo.simulators.iiko.state import Simulator

PATH = "/suggestions/api/4_1/rs/suggest/fio"
MOST_SUGGESTIONS = 20
NAMES = {
    "FEMALE": "Александра Алина Анастасия Анна Виктория Дарья Елена Ирина Мария Наталья Ольга",
    "MALE": "Александр Алексей Андрей Антон Виктор Дмитрий Иван Максим Михаил Олег Сергей",
}
# DaData reads "fynjy" as "антон", typed in the wrong keyboard layout.
LAYOUT = str.maketrans("qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю")


class Query(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    query: str
    count: Annotated[int, Field(ge=1)] = 10
    parts: list[Literal["SURNAME", "NAME", "PATRONYMIC"]] | None = None
    gender: Literal["UNKNOWN", "MALE", "FEMALE"] = "UNKNOWN"


def routes(simulator: Simulator) -> list[Route]:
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
            asked = Query.model_validate_json(await request.body())
        except ValidationError:
            return Response(status_code=400)
        if len(asked.query) > 300:
            return Response(status_code=413)
        return JSONResponse({"suggestions": matches(asked)[: min(asked.count, MOST_SUGGESTIONS)]})

    return [Route(PATH, suggest, methods=["POST"])]


def matches(asked: Query) -> list[dict[str, object]]:
    start = asked.query.strip().lower().translate(LAYOUT)
    if not start or "NAME" not in (asked.parts or ["NAME"]):
        return []
    return [
        {
            "value": name,
            "unrestricted_value": name,
            "data": {"surname": None, "name": name, "patronymic": None, "gender": sex, "qc": "0"},
        }
        for sex, names in NAMES.items()
        if asked.gender in (sex, "UNKNOWN")
        for name in names.split()
        if name.lower().startswith(start)
    ]
