"""Turns iiko's error responses into failures with a code and plain words."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from vitrina.iiko.errors import IikoError
from vitrina.iiko.modifier_sets import fields

TOKEN_PATH = "/api/v2/access_token"
MENU_PATHS = ("/api/2/menu", "/api/2/menu/by_id", "/api/menu/v3/by_id")
# iiko says this with a 401, which a new token does not cure.
LACKS_RIGHT = "is not allowed for this ApiLogin"


def failure(response: httpx.Response, body: bytes, secrets: Iterable[str]) -> IikoError:
    status, path = response.status_code, response.url.path
    error, said = description(body, secrets)
    answer = f'{status} "{said}"' if said else str(status)

    if status == 429:
        message = f"iiko is limiting calls to {path}: {answer}."
        return IikoError("RATE_LIMITED", message, retry_after(response))
    if status == 408:
        return IikoError("TIMEOUT", f"iiko ran out of time on {path}: {answer}.")
    if status >= 500:
        return IikoError("IIKO_FAILED", f"iiko failed on {path}: {answer}.", retry_after(response))
    is_blocked = "has been blocked" in said
    if path.endswith(MENU_PATHS) and (status == 402 or LACKS_RIGHT in said) and not is_blocked:
        return IikoError(
            "NO_EXTERNAL_MENUS",
            f"iiko does not give this key external menus: {answer}. Either your iiko tariff "
            "lacks them or is unpaid, or the key lacks the right to menus in iikoWeb.",
        )
    if status in (402, 423) or is_blocked:
        return IikoError(
            "KEY_REFUSED",
            f"iiko has blocked this key, or its licence has lapsed: {answer}. "
            "Check the key and the subscription in iikoWeb.",
        )
    if path.endswith(TOKEN_PATH) and status in (400, 401, 403):
        return IikoError(
            "KEY_REFUSED",
            f"iiko does not accept this key: {answer}. Check the key in iikoWeb, "
            "and VITRINA_IIKO_APP_ID and VITRINA_IIKO_CLIENT_SECRET.",
        )
    if error == "ORGANIZATION_DENIED":
        return IikoError(error, f"The key has lost access to an organization: {answer}.")
    if not said and status not in (401, 403):
        # A proxy's page, which says nothing of what iiko thinks of the request.
        return IikoError("BAD_REPLY", f"{path} was answered with {status}, and not by iiko.")
    if "price category" in said.lower():
        advice = "Give the connection the right one: --price-category."
        return IikoError("REJECTED", f"iiko rejected the price category: {answer}. {advice}")
    if status in (401, 403):
        message = f"The key may not call {path}: {answer}. Give it that right in iikoWeb."
        return IikoError("NO_ACCESS", message)
    rejection = IikoError("REJECTED", f"iiko rejected the call to {path}: {answer}.")
    rejection.iiko_code = error if isinstance(error, str) else None
    return rejection


def description(body: bytes, secrets: Iterable[str]) -> tuple[object, str]:
    """iiko's code and words, without the secrets that it likes to quote back."""
    parsed = {}
    with suppress(ValueError, RecursionError):
        parsed = fields(json.loads(body))
    said = str(parsed.get("errorDescription") or parsed.get("description") or "")
    said = masked(said, secrets)[:300]
    return parsed.get("error"), "".join(c if c.isprintable() else " " for c in said)


def masked(text: str, secrets: Iterable[str]) -> str:
    for secret in filter(None, secrets):
        text = text.replace(secret, "[secret]")
    return text


def retry_after(response: httpx.Response) -> float | None:
    """The header holds seconds or a date."""
    value = response.headers.get("Retry-After", "")
    with suppress(ValueError):
        return min(max(int(value), 0), 86400)
    with suppress(ValueError, TypeError):
        return max((parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds(), 0)
    return None
