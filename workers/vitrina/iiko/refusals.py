"""Turns iiko's error responses into failures with a code and plain words."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx2

from vitrina.iiko.errors import IikoError
from vitrina.iiko.modifier_sets import fields

TOKEN_PATH = "/api/v2/access_token"
MENU_PATHS = ("/api/2/menu", "/api/2/menu/by_id", "/api/menu/v3/by_id")
# iiko says this with a 401, which a new token does not cure.
LACKS_RIGHT = "is not allowed for this ApiLogin"


def failure(response: httpx2.Response, body: bytes, secrets: Iterable[str]) -> IikoError:
    status, path = response.status_code, response.url.path
    error, said = description(body, secrets)
    answer = f'{status} "{said}"' if said else str(status)

    if status == 429:
        return IikoError("RATE_LIMITED.call", retry_after(response), path=path, answer=answer)
    if status == 408:
        return IikoError("TIMEOUT.in_iiko", path=path, answer=answer)
    if status >= 500:
        return IikoError("IIKO_FAILED.call", retry_after(response), path=path, answer=answer)
    is_blocked = "has been blocked" in said
    if path.endswith(MENU_PATHS) and (status == 402 or LACKS_RIGHT in said) and not is_blocked:
        return IikoError("NO_EXTERNAL_MENUS.no_right", answer=answer)
    if status in (402, 423) or is_blocked:
        return IikoError("KEY_REFUSED.blocked", answer=answer)
    if path.endswith(TOKEN_PATH) and status in (400, 401, 403):
        return IikoError("KEY_REFUSED.not_accepted", answer=answer)
    if error == "ORGANIZATION_DENIED":
        return IikoError("ORGANIZATION_DENIED.lost", answer=answer)
    if not said and status not in (401, 403):
        # A proxy's page, which says nothing of what iiko thinks of the request.
        return IikoError("BAD_REPLY.not_iiko", path=path, status=status)
    if "price category" in said.lower():
        return IikoError("REJECTED.price_category", answer=answer)
    if status in (401, 403):
        return IikoError("NO_ACCESS.call", path=path, answer=answer)
    rejection = IikoError("REJECTED.call", path=path, answer=answer)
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


def masked_sentence(error: IikoError, secrets: Iterable[str]) -> dict[str, object]:
    params = {name: masked(str(value), secrets) for name, value in error.params.items()}
    return error.sentence | {"params": params}


def masked(text: str, secrets: Iterable[str]) -> str:
    for secret in filter(None, secrets):
        text = text.replace(secret, "[secret]")
    return text


def retry_after(response: httpx2.Response) -> float | None:
    """The header holds seconds or a date."""
    value = response.headers.get("Retry-After", "")
    with suppress(ValueError):
        return min(max(int(value), 0), 86400)
    with suppress(ValueError, TypeError):
        return max((parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds(), 0)
    return None
