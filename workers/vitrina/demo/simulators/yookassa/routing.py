"""YooKassa's addresses: its API, the payment page and the control calls."""

from functools import partial

from starlette.routing import Route

from vitrina.demo.simulators.controls import control_route
from vitrina.demo.simulators.iiko.state import Simulator
from vitrina.demo.simulators.yookassa import page
from vitrina.demo.simulators.yookassa.gateway import CALLS, Gateway, Shops
from vitrina.demo.simulators.yookassa.probes import PROBES

PAGE = "/checkout/{shop_id}/{id}"


def routes(simulator: Simulator) -> list[Route]:
    shops = Shops(simulator)
    return [
        *(Route(f"/v3{c.split()[1]}", Gateway(shops, c), methods=[c.split()[0]]) for c in CALLS),
        Route(PAGE, partial(page.show, shops)),
        Route(PAGE, partial(page.press, shops), methods=["POST"]),
        *(control_route(f"yookassa/{n}", partial(probe, shops)) for n, probe in PROBES.items()),
    ]
