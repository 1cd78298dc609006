"""The host of the menus' pictures, which are drawn when they are asked for."""

from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from vitrina.demo.simulators.iiko.menu import Picture
from vitrina.demo.simulators.iiko.state import Simulator

SIDES = {"good": 640, "small": 40}


def routes(simulator: Simulator) -> list[Route]:
    # Not async, so that Starlette draws in a thread.
    def picture(request: Request) -> Response:
        for account in list(simulator.accounts.values()):
            for found in (item.picture for item in account.items()):
                if found and found.path == request.url.path and found.state != "dead":
                    return Response(_draw(found), media_type="image/jpeg")
        return Response("Not Found", 404)

    return [Route("/pictures/{name}", picture)]


@lru_cache(512)
def _draw(picture: Picture) -> bytes:
    # Imported here, as Pillow would slow every start.
    from vitrina.demo import drawing

    return drawing.draw(picture.category, picture.name, picture.description, SIDES[picture.state])
