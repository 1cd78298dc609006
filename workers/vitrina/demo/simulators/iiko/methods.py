"""iiko's methods, for a caller whose token has been accepted."""

import time
from collections.abc import Callable
from typing import Any

from vitrina.demo.simulators.iiko import bodies
from vitrina.demo.simulators.iiko.account import Account
from vitrina.demo.simulators.iiko.bodies import parse
from vitrina.demo.simulators.iiko.menu import Menu, stable_id
from vitrina.demo.simulators.iiko.menus.format_v2 import render_v2
from vitrina.demo.simulators.iiko.menus.format_v3 import render_v3
from vitrina.demo.simulators.iiko.organizations import Organization
from vitrina.demo.simulators.iiko.reply import IikoError, Reply, correlated
from vitrina.demo.simulators.iiko.state import Simulator

BASE_PRICE_CATEGORY = "00000000-0000-0000-0000-000000000000"


def organizations(_: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(bodies.Organizations, raw)
    ids = body.organization_ids or [o.id for o in account.organizations if not o.removed]
    return correlated(
        organizations=[
            {"responseType": "Simple", "id": o.id, "name": o.name, "code": o.code}
            | (_additional_info(o) if body.return_additional_info else {})
            for o in allowed(account, ids)
        ]
    )


def terminal_groups(_: Simulator, account: Account, raw: bytes) -> Reply:
    asked = allowed(account, parse(bodies.TerminalGroups, raw).organization_ids)

    def listing(asleep: bool) -> list[dict[str, Any]]:
        entries = []
        for o in asked:
            shared = {"organizationId": o.id, "address": "", "timeZone": "03:00:00"}
            groups = [g for g in o.terminal_groups if g.asleep == asleep and not g.removed]
            if items := [{"id": g.id, "name": g.name, **shared} for g in groups]:
                entries.append({"organizationId": o.id, "items": items})
        return entries

    return correlated(terminalGroups=listing(False), terminalGroupsInSleep=listing(True))


def menu_list(_: Simulator, account: Account, raw: bytes) -> Reply:
    parse(bodies.MenuList, raw or b"{}")
    base = {"id": BASE_PRICE_CATEGORY, "name": "Базовый прайс"}
    return correlated(
        externalMenus=[{"id": m.id, "name": m.name} for m in _menus(account)],
        priceCategories=[base] if account.price_category else [],
    )


def menu_v3(simulator: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(bodies.MenuV3, raw)
    [organization] = allowed(account, [body.organization_id])
    menu = _menu(account, body)
    key = ("v3", menu, account.edits, organization.id)
    return Reply(simulator.cached(key, lambda: [render_v3(menu, organization, simulator.origin)]))


def menu_v2(simulator: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(bodies.MenuV2, raw)
    asked = allowed(account, body.organization_ids)
    menu = _menu(account, body)
    key = ("v2", menu, account.edits, *body.organization_ids)
    head, tail = simulator.cached(
        key, lambda: render_v2(menu, asked, simulator.origin).split(b'"revision":0', 1)
    )
    account.revision = max(account.revision + 1, int(time.time()))
    return Reply([head + b'"revision":%d' % account.revision, tail])


def stop_lists(_: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(bodies.StopLists, raw)
    asked = {o.id for o in allowed(account, body.organization_ids)}
    lists: dict[str, dict[str | None, list[dict[str, Any]]]] = {}
    for stop, details in account.stops.items():
        group_id, groups = stop.terminal_group_id, body.terminal_groups_ids
        if stop.organization_id in asked and (not groups or group_id in groups):
            size_id = stop.size_id if body.return_size else None
            entry = {"productId": stop.item_id, "sizeId": size_id, **details}
            lists.setdefault(stop.organization_id, {}).setdefault(group_id, []).append(entry)
    return correlated(
        terminalGroupStopLists=[
            {
                "organizationId": organization_id,
                "items": [{"terminalGroupId": id, "items": items} for id, items in groups.items()],
            }
            for organization_id, groups in lists.items()
        ]
    )


def webhook_settings(_: Simulator, account: Account, raw: bytes) -> Reply:
    [organization] = allowed(account, [parse(bodies.WebhookSettings, raw).organization_id])
    unset: dict[str, Any] = {"webHooksUri": "", "authToken": None, "webHooksFilter": None}
    return correlated(apiLoginName="Симулятор", **unset | organization.webhook)


def update_webhook_settings(simulator: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(bodies.WebhookUpdate, raw)
    allowed(account, [body.organization_id])
    arguments = {
        "organization": body.organization_id,
        "url": body.web_hooks_uri,
        "token": body.auth_token,
        "filter": body.web_hooks_filter,
    }
    simulator.edit(account.id, "set_webhook", arguments)
    return correlated()


def allowed(account: Account, ids: list[str]) -> list[Organization]:
    known = {o.id: o for o in account.organizations if not o.removed}
    if denied := [id for id in ids if id not in known]:
        description = f"Organizations not attached to this API key: {', '.join(denied)}."
        raise IikoError(400, description, "ORGANIZATION_DENIED")
    return [known[id] for id in dict.fromkeys(ids)]


def _menus(account: Account) -> list[Menu]:
    if account.tariff == "no right":
        raise IikoError(401, "Right api/2/menu is not allowed for this ApiLogin.")
    return [menu for menu in account.menus if not menu.removed and account.tariff == "with menus"]


def _menu(account: Account, body: bodies.MenuV2 | bodies.MenuV3) -> Menu:
    if body.price_category_id != (BASE_PRICE_CATEGORY if account.price_category else None):
        raise IikoError(400, "Price category id is not correct", "EXTERNAL_MENU_DATA_MISSED")
    for menu in _menus(account):
        if menu.id == body.external_menu_id:
            return menu
    description = f"There is no external menu {body.external_menu_id}."
    raise IikoError(400, description, "EXTERNAL_MENU_DATA_MISSED")


def _additional_info(organization: Organization) -> dict[str, Any]:
    cities = [stable_id("city", name) for name in organization.cities]
    return {
        "responseType": "Extended",
        "country": "Россия",
        "restaurantAddress": organization.address,
        "latitude": organization.latitude,
        "longitude": organization.longitude,
        "version": "9.4.6021.0",
        "currencyIsoName": "RUB",
        "currencyMinimumDenomination": 0.01,
        "countryPhoneCode": "7",
        "deliveryServiceType": "CourierAndSelfService",
        "defaultDeliveryCityId": cities[0] if cities else None,
        "deliveryCityIds": cities if len(cities) > 1 else None,
        "inn": "",
        "addressFormatType": organization.address_format,
        "isConfirmationEnabled": False,
        "isCloud": True,
        "isAnonymousGuestsAllowed": True,
    }


METHODS: dict[str, Callable[[Simulator, Account, bytes], Reply]] = {
    "/api/1/organizations": organizations,
    "/api/1/terminal_groups": terminal_groups,
    "/api/2/menu": menu_list,
    "/api/menu/v3/by_id": menu_v3,
    "/api/2/menu/by_id": menu_v2,
    "/api/1/stop_lists": stop_lists,
    "/api/1/webhooks/settings": webhook_settings,
    "/api/1/webhooks/update_settings": update_webhook_settings,
}
