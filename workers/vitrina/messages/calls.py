"""One HTTP call to a provider, and the shapes that all of them are reported in."""

import asyncio
import json
from dataclasses import dataclass
from typing import Any, TypeVar

import httpx2
from pydantic import BaseModel

from vitrina.iiko.refusals import retry_after

Body = TypeVar("Body", bound=BaseModel)

POLL_SECONDS = 25


class Report(BaseModel):
    failure: str | None = None
    status: int | None = None
    retry_after: float | None = None
    error: str | None = None
    description: str | None = None
    message_id: str | None = None
    moved_to: str | None = None
    sms_status: int | None = None


class Update(BaseModel):
    address: str
    title: str
    is_group: bool
    text: str | None = None
    is_blocked: bool | None = None


class CallError(Exception):
    def __init__(self, report: Report) -> None:
        self.report = report


@dataclass(repr=False)
class Line:
    http: httpx2.AsyncClient
    url: str
    secret: str
    timeout: float

    async def call(
        self, shape: type[Body], method: str, path: str, wait: float = 0, **request: Any
    ) -> tuple[Report, Body | None]:
        """The body is None unless it is the provider's own. httpx2's errors never get out."""
        limit = self.timeout + wait
        try:
            # Connecting gives up first, and then it is certain that nothing was sent.
            async with asyncio.timeout(limit):
                response = await self.http.request(
                    method,
                    self.url.rstrip("/") + path,
                    timeout=httpx2.Timeout(limit, connect=self.timeout / 2),
                    **request,
                )
        except (
            httpx2.ConnectError,
            httpx2.ConnectTimeout,
            httpx2.ProxyError,
            httpx2.UnsupportedProtocol,
            httpx2.InvalidURL,
        ) as error:
            return Report(failure="UNREACHABLE", description=self.hide(str(error))), None
        except (httpx2.HTTPError, TimeoutError) as error:
            return Report(failure="NO_ANSWER", description=type(error).__name__), None

        report = Report(status=response.status_code, retry_after=retry_after(response))
        try:
            # Half an emoji in a stranger's name must not make a bot's whole inbox unreadable.
            whole = json.dumps(response.json(), ensure_ascii=False).encode(errors="replace")
            return report, shape.model_validate_json(whole)
        except ValueError:
            report.description = f"HTTP {response.status_code}"
            return report, None

    def hide(self, text: str | None) -> str | None:
        return text.replace(self.secret, "[hidden]") if text else None
