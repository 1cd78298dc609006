"""Tells a registered address that a stop list has changed."""

from ipaddress import ip_address
from uuid import uuid4

import httpx

from vitrina.simulator.account import Account, Stop, iiko_now


async def announce(account: Account, stop: Stop) -> str:
    """Returns what became of the event: the receiver's status, or why there was none."""
    organization = account.organization(stop.organization_id)
    url, token = organization.webhook.get("webHooksUri"), organization.webhook.get("authToken")
    filter = organization.webhook.get("webHooksFilter")
    if not url or (filter and not (filter.get("stopListUpdateFilter") or {}).get("updates")):
        return "not subscribed"
    if not is_loopback(url):
        return "refused: not a loopback address"
    groups = [g.id for g in organization.terminal_groups if stop.terminal_group_id in (g.id, None)]
    event = {
        "eventType": "StopListUpdate",
        "eventTime": iiko_now(),
        "organizationId": organization.id,
        "correlationId": str(uuid4()),
        "eventInfo": {
            "terminalGroupsStopListsUpdates": [{"id": id, "isFull": False} for id in groups]
        },
    }
    headers = {b"Authorization": token.encode()} if token else {}
    try:
        # A proxy from the environment would carry the event off the machine.
        async with httpx.AsyncClient(trust_env=False, timeout=5) as client:
            return str((await client.post(url, json=[event], headers=headers)).status_code)
    except httpx.HTTPError as error:
        return f"failed: {type(error).__name__}"


def is_loopback(url: str) -> bool:
    try:
        host = httpx.URL(url).host
        return host == "localhost" or ip_address(host).is_loopback
    except (ValueError, httpx.InvalidURL):
        return False
