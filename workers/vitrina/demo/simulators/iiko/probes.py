"""Control calls that a restart forgets: reading the truth, and setting faults."""

from collections.abc import Callable
from typing import Any

from vitrina.demo.simulators.iiko.account import Account, ControlError, find
from vitrina.demo.simulators.iiko.faults import ErrorStatus, Fault, exact_bytes
from vitrina.demo.simulators.iiko.gateway import PATHS
from vitrina.demo.simulators.iiko.menu import Menu, Price
from vitrina.demo.simulators.iiko.state import Simulator

Json = dict[str, Any]


def account(simulator: Simulator, id: str) -> Json:
    found = simulator.account(id)
    return {
        "organizations": [
            {"id": o.id, "name": o.name, "terminal_group_ids": [g.id for g in o.terminal_groups]}
            for o in found.organizations
        ],
        "menu_ids": [menu.id for menu in found.menus],
    }


def dishes(simulator: Simulator, id: str, menu: str | None = None) -> list[Json]:
    found = simulator.account(id)
    return [
        {
            "id": dish.id,
            "size_id": size.id,
            "name": dish.name,
            "size_name": size.name,
            "sku": dish.sku,
            "category": dish.category,
            "prices": _prices(found, size.price),
            "modifier_ids": [m.id for group in dish.groups for m, _ in group.live_links()],
        }
        for dish in _menu(found, menu).dishes
        if not dish.deleted
        for size in dish.sizes
    ]


def modifiers(simulator: Simulator, id: str, menu: str | None = None) -> list[Json]:
    found = simulator.account(id)
    return [
        {"id": m.id, "size_id": size, "name": m.name, "sku": m.sku, "prices": _prices(found, price)}
        for m in _menu(found, menu).modifiers
        if not m.deleted
        for size, price in m.prices.items()
    ]


def till(simulator: Simulator, id: str, organization: str) -> Json:
    found = simulator.account(id)
    place = found.organization(organization)
    return {
        "offline": [group.id for group in place.terminal_groups if group.offline],
        "refuses": [item.id for item in found.items() if place.id in item.refusals],
    }


def calls(simulator: Simulator, id: str) -> list[Json]:
    return list(simulator.calls[id])


def tokens(simulator: Simulator, id: str) -> list[str]:
    return [text for text, token in simulator.tokens.items() if token.account.id == id]


def webhook(simulator: Simulator, id: str, organization: str) -> Json | None:
    return simulator.account(id).organization(organization).webhook or None


def serve(simulator: Simulator, id: str, path: str, body: str | None = None) -> None:
    served = simulator.account(id).served
    served.pop(_known(path), None)
    if body is not None:
        served[path] = exact_bytes(body)


def fail(simulator: Simulator, id: str, path: str, **fault: Any) -> None:
    simulator.account(id).faults.setdefault(_known(path), []).append(Fault(**fault))


def clear_faults(simulator: Simulator, id: str) -> None:
    faults = simulator.account(id).faults
    while faults:
        for fault in faults.popitem()[1]:
            fault.release()


def expire_tokens(simulator: Simulator, id: str) -> None:
    found = simulator.account(id)
    for token in simulator.tokens.values():
        if token.account is found:
            token.expires = 0


def block_key(simulator: Simulator, id: str, status: ErrorStatus = 423) -> None:
    simulator.account(id).blocked = status


def unblock_key(simulator: Simulator, id: str) -> None:
    simulator.account(id).blocked = None


def _menu(account: Account, wanted: str | None) -> Menu:
    return find(account.menus, wanted, "menu") if wanted else account.menus[0]


def _prices(account: Account, price: Price) -> Json:
    return {o.id: price.at(o) for o in account.organizations}


def _known(path: str) -> str:
    if path not in PATHS:
        raise ControlError(f"{path} is not one of {', '.join(PATHS)}.")
    return path


_READS = (account, dishes, modifiers, till, calls, tokens, webhook)
_FAULTS = (serve, fail, clear_faults, expire_tokens, block_key, unblock_key)
PROBES: dict[str, Callable[..., Any]] = {probe.__name__: probe for probe in (*_READS, *_FAULTS)}
