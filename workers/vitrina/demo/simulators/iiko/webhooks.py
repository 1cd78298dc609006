"""Tells a registered address that a stop list or an order has changed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from ipaddress import ip_address
from uuid import uuid4

import httpx2
import orjson

from vitrina.demo.simulators.iiko.account import Account, Stop, iiko_now
from vitrina.demo.simulators.iiko.kitchen import Json
from vitrina.demo.simulators.iiko.organizations import Organization

_senders = ThreadPoolExecutor(64, "webhook")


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
    headers = {"Authorization": token.encode()} if token else {}
    return await post_to_loopback(url, [event], headers)


async def post_to_loopback(url: str, body: object, headers: dict[str, bytes]) -> str:
    if not is_loopback(url):
        return "refused: not a loopback address"
    sent = httpx2.URL(url), orjson.dumps(body), headers | {"Content-Type": b"application/json"}
    return await asyncio.get_running_loop().run_in_executor(_senders, _post, *sent)


def _post(url: httpx2.URL, body: bytes, headers: dict[str, bytes]) -> str:
    """This client knows no proxy, and takes less CPU than httpx2."""
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    try:
        with closing(connect(url.host, url.port or connect.default_port, timeout=5)) as link:
            link.request("POST", url.raw_path.decode(), body, headers)
            with link.getresponse() as reply:
                return str(reply.status)
    except (OSError, HTTPException, ValueError) as error:
        return f"failed: {type(error).__name__}"


def is_loopback(url: str) -> bool:
    try:
        host = httpx2.URL(url).host
        return host == "localhost" or ip_address(host).is_loopback
    except (ValueError, httpx2.InvalidURL):
        return False


def _is_wanted(filter: Json, event: Json) -> bool:
    if event["eventType"] == "StopListUpdate":
        return bool((filter.get("stopListUpdateFilter") or {}).get("updates"))
    wanted = filter.get("deliveryOrderFilter") or {}
    if event["eventType"] == "DeliveryOrderError":
        return bool(wanted.get("errors"))
    return event["eventInfo"]["order"]["status"] in (wanted.get("orderStatuses") or [])
