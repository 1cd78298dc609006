"""Calls iiko for one connection: its token, timeouts and retries."""

import asyncio
import json
import resource
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

import httpx2
import structlog
from asyncpg import Pool
from pydantic import BaseModel
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from vitrina import slots
from vitrina.database.calls import Calls
from vitrina.iiko import refusals, replies
from vitrina.iiko.errors import BadReplyError, IikoError
from vitrina.iiko.refusals import TOKEN_PATH
from vitrina.settings import Settings

log = structlog.get_logger()

# A longer Retry-After, like any 429, is waited out in the queue and not by a worker.
LONGEST_WAIT = 30

# The seconds for which a call keeps its job's slot. Menus are large, so fewer should come at once.
PATIENCE, MENU_PATIENCE = 0.1, 2

# Text is JSON that the database wrote, whose prices must not pass through a float.
Body = Mapping[str, object] | str


def http_client(settings: Settings) -> httpx2.AsyncClient:
    # Any limit on connections would let keys that hang delay the others, and the usual limit
    # of 1,024 open files is one too.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))
    # Many servers drop a connection after 5 idle seconds, and a call sent just then is lost.
    limits = httpx2.Limits(max_connections=None, keepalive_expiry=3)
    return httpx2.AsyncClient(base_url=settings.iiko_url, limits=limits)


class Access(BaseModel, hide_input_in_errors=True):
    api_key: str
    token: str | None
    must_renew: bool
    pause: timedelta | None


@dataclass
class Client:
    settings: Settings
    http: httpx2.AsyncClient
    calls: Calls
    connection_id: int
    job: str
    trial_key: str | None = None
    is_breaker_closed: bool = True
    secrets: set[str] = field(default_factory=set)
    # An order's call ends by this time of the loop. Its owner calls `report_calls` afterwards.
    ends_at: float | None = None
    unreported: list[tuple[str, str, float]] = field(default_factory=list)

    @property
    def pool(self) -> Pool:
        return self.calls.pool

    async def fetch(self, shape: type[replies.R], path: str, body: Body) -> replies.R:
        async with self.download(path, body) as file:
            return await asyncio.to_thread(replies.read, shape, file)

    @asynccontextmanager
    async def download(self, path: str, body: Body) -> AsyncIterator[IO[bytes]]:
        """The reply, whole, in a temporary file."""
        with SpooledTemporaryFile(1 << 18) as file:
            async with slots.lent_after(MENU_PATIENCE if is_menu(path) else PATIENCE):
                await AsyncRetrying(
                    retry=retry_if_exception(self.may_retry),
                    wait=self.pause,
                    stop=stop_after_attempt(4),
                    reraise=True,
                )(self.post_with_token, path, body, file)
            yield file

    def may_retry(self, error: BaseException) -> bool:
        return (
            isinstance(error, IikoError)
            and error.code in ("IIKO_FAILED", "TIMEOUT")
            and (error.retry_after or 0) <= LONGEST_WAIT
            and self.is_breaker_closed
        )

    def pause(self, state: RetryCallState) -> float:
        asked = state.outcome and getattr(state.outcome.exception(), "retry_after", None)
        return max(self.settings.iiko_retry_delay * 3.0 ** (state.attempt_number - 1), asked or 0)

    async def post_with_token(
        self, path: str, body: Body, file: IO[bytes], token: str | None = None
    ) -> None:
        token = token or await self.token()
        status, error = await self.post(path, body, file, token)
        if status in (401, 402, 423) and not (error and refusals.LACKS_RIGHT in str(error)):
            await self.pool.execute(
                "select iiko_import.discard_token($1, $2)", self.connection_id, token
            )
            _, error = await self.post(path, body, file, await self.token())
        if error:
            raise error

    async def token(self) -> str:
        if self.trial_key:
            self.secrets.add(self.trial_key)
            return await self.renew_token(self.trial_key)
        patience = self.settings.iiko_connect_timeout + self.deadline(TOKEN_PATH)
        call = "iiko_import.take_token($1::bigint, make_interval(secs => $2::float))"
        nap = 0.1
        while True:
            access = Access(**await self.calls.make(call, self.connection_id, patience))
            self.secrets |= {access.api_key, access.token or ""}
            if access.must_renew:
                try:
                    return await self.renew_token(access.api_key)
                except IikoError as error:
                    # Renewing early is what leaves the old token to fall back on.
                    if not access.token or error.code == "KEY_REFUSED":
                        raise
            if access.token:
                return access.token
            if access.pause:
                raise IikoError("RATE_LIMITED.token", access.pause.total_seconds(), path=TOKEN_PATH)
            await asyncio.sleep(nap)
            nap = min(nap * 1.5, 2)

    async def renew_token(self, key: str) -> str:
        if not (self.settings.iiko_app_id and self.settings.iiko_client_secret):
            raise IikoError("NO_APPLICATION.unset")
        app_id = self.settings.iiko_app_id
        secret = self.settings.iiko_client_secret.get_secret_value()
        self.secrets.add(secret)
        file, token = BytesIO(), None
        try:
            body = {"apiKey": key, "appId": app_id, "clientSecret": secret}
            _, error = await self.post(TOKEN_PATH, body, file)
            if error:
                raise error
            try:
                token = replies.read(replies.Token, file).token
            except BadReplyError:
                # The usual message quotes the reply.
                raise BadReplyError("BAD_REPLY.no_token", path=TOKEN_PATH) from None
            self.secrets.add(token)
            return token
        finally:
            await self.pool.execute(
                "select iiko_import.store_token($1, $2, $3)", self.connection_id, key, token
            )

    def deadline(self, path: str) -> int:
        if self.ends_at is not None:
            # However late it leaves, iiko must be done with it by when the database thinks so.
            seconds_left = int(self.ends_at - asyncio.get_running_loop().time())
            return max(1, min(self.settings.iiko_timeout, seconds_left))
        return self.settings.iiko_menu_timeout if is_menu(path) else self.settings.iiko_timeout

    async def post(
        self, path: str, body: Body, file: IO[bytes], token: str | None = None
    ) -> tuple[int | str, IikoError | None]:
        """One request, reported to the database. Gives the status, or why there is none."""
        outcome: int | str
        try:
            outcome, error = await self.transfer(path, body, file, token)
        except (TimeoutError, httpx2.TimeoutException):
            outcome, error = "timeout", IikoError("TIMEOUT.no_answer", path=path)
        except (httpx2.RemoteProtocolError, httpx2.ReadError, httpx2.DecodingError):
            outcome, error = "error", BadReplyError("BAD_REPLY.connection_cut", path=path)
        except httpx2.HTTPError as cause:
            host = self.http.base_url.host
            outcome, error = "error", IikoError("UNREACHABLE.iiko", host=host, cause=str(cause))

        log.info("iiko call", endpoint=path, status=outcome)
        self.unreported.append((path, str(outcome), (error and error.retry_after) or 0))
        if self.ends_at is None or path == TOKEN_PATH:
            await self.report_calls()
        return outcome, error

    async def report_calls(self) -> None:
        while self.unreported:
            self.is_breaker_closed = await self.calls.make(
                "iiko_import.record_call($1::bigint, $2, $3, $4, make_interval(secs => $5::float))",
                *(self.connection_id, self.job, *self.unreported.pop(0)),
            )

    async def transfer(
        self, path: str, body: Body, file: IO[bytes], token: str | None
    ) -> tuple[int, IikoError | None]:
        deadline, limit = self.deadline(path), self.settings.iiko_max_reply_mb
        headers = {"Timeout": str(deadline), "Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        timeout = httpx2.Timeout(None, connect=self.settings.iiko_connect_timeout)
        content = body if isinstance(body, str) else json.dumps(body)
        file.seek(0)
        file.truncate()
        async with (
            # A second more than iiko's own deadline, so that its answer to that arrives.
            asyncio.timeout(deadline + 1),
            self.http.stream(
                "POST", path, content=content, headers=headers, timeout=timeout
            ) as response,
        ):
            async for chunk in response.aiter_bytes():
                file.write(chunk)
                if file.tell() > limit << 20:
                    return response.status_code, too_large(limit)
        file.seek(0)
        if response.status_code == 200:
            return 200, None
        return response.status_code, refusals.failure(response, file.read(1 << 16), self.secrets)


def is_menu(path: str) -> bool:
    return path.endswith("/by_id") and "/menu/" in path


def too_large(limit: int) -> BadReplyError:
    return BadReplyError("BAD_REPLY.too_large", megabytes=limit)
