"""A site that takes change notices, and lists the latest. It does not check their signatures."""

from collections import deque

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

PATH = "/site/notices"


def routes() -> list[Route]:
    received: deque[dict[str, object]] = deque(maxlen=100)

    async def notices(request: Request) -> Response:
        if request.method != "POST":
            return JSONResponse(list(received))
        headers = {k: v for k, v in request.headers.items() if k.startswith("webhook-")}
        received.append(
            {"headers": headers, "body": (await request.body()).decode(errors="replace")}
        )
        return Response(status_code=204)

    return [Route(PATH, notices, methods=["GET", "POST"])]
