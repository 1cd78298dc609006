"""Tells a registered address that a stop list or an order has changed."""

from functools import cache
from ipaddress import ip_address
from uuid import uuid4

import httpx

from vitrina.demo.simulators.iiko.account import Account, Stop, iiko_now
from vitrina.demo.simulators.iiko.kitchen import Json
from vitrina.demo.simulators.iiko.organizations import Organization

# Making one takes longer than sending an event.
_tls = cache(httpx.create_ssl_context)


async def announce(account: Account, stop: Stop) -> str:
    organization = account.organization(stop.organization_id)
    groups = [g.id for g in organization.terminal_groups if stop.terminal_group_id in (g.id, None)]
    info = {"terminalGroupsStopListsUpdates": [{"id": id, "isFull": False} for id in groups]}
    return await deliver(organization, event("StopListUpdate", organization, info, str(uuid4())))


def event(kind: str, organization: Organization, info: Json, correlation_id: str) -> Json:
    return {
        "eventType": kind,
        "eventTime": iiko_now(),
        "organizationId": organization.id,
        "correlationId": correlation_id,
        "eventInfo": info,
    }


async def deliver(organization: Organization, event: Json) -> str:
    """Returns what became of the event: the receiver's status, or why there was none."""
    url, token = organization.webhook.get("webHooksUri"), organization.webhook.get("authToken")
    filter = organization.webhook.get("webHooksFilter")
    if not url or (filter and not _is_wanted(filter, event)):
        return "not subscribed"
    headers = {b"Authorization": token.encode()} if token else {}
    return await post_to_loopback(url, [event], headers)


async def post_to_loopback(url: str, body: object, headers: dict[bytes, bytes]) -> str:
    if not is_loopback(url):
        return "refused: not a loopback address"
    try:
        # A proxy from the environment would carry the event off the machine.
        async with httpx.AsyncClient(trust_env=False, timeout=5, verify=_tls()) as client:
            return str((await client.post(url, json=body, headers=headers)).status_code)
    except httpx.HTTPError as error:
        return f"failed: {type(error).__name__}"


def is_loopback(url: str) -> bool:
    try:
        host = httpx.URL(url).host
        return host == "localhost" or ip_address(host).is_loopback
    except (ValueError, httpx.InvalidURL):
        return False


def _is_wanted(filter: Json, event: Json) -> bool:
    if event["eventType"] == "StopListUpdate":
        return bool((filter.get("stopListUpdateFilter") or {}).get("updates"))
    wanted = filter.get("deliveryOrderFilter") or {}
    if event["eventType"] == "DeliveryOrderError":
        return bool(wanted.get("errors"))
    return event["eventInfo"]["order"]["status"] in (wanted.get("orderStatuses") or [])
