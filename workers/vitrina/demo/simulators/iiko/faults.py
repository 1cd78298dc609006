"""The ways in which a reply can go wrong."""

import asyncio
from contextlib import suppress
from random import Random
from typing import Annotated

import orjson
from pydantic import BaseModel, Field, NonNegativeFloat, NonNegativeInt, PositiveInt, PrivateAttr
from starlette.types import Receive

from vitrina.demo.simulators.iiko.reply import CHUNK, IikoError, Reply

DESCRIPTIONS = {
    401: "The access token is expired or invalid.",
    402: "The subscription has not been paid for.",
    403: "This API key has no access to the method.",
    408: "The request was not completed in time.",
    423: "Apilogin has been blocked.",
    429: "Too many requests.",
}
ErrorStatus = Annotated[int, Field(ge=400, le=599)]


class Fault(BaseModel, extra="forbid"):
    times: PositiveInt | None = 1
    status: ErrorStatus | None = None
    body: str | None = None
    html: bool = False
    retry_after: NonNegativeInt | Annotated[str, Field(pattern="^[ -~]+$")] | None = None
    delay: NonNegativeFloat = 0
    cut_off: bool = False
    truncate: bool = False
    size: NonNegativeInt = 0
    depth: NonNegativeInt = 0
    carried_out: bool = False
    lag: NonNegativeFloat = 0
    chance: Annotated[float, Field(ge=0, le=1)] = 1
    seed: int = 0
    _asked: int = PrivateAttr(0)
    _used: int = PrivateAttr(0)
    _released: asyncio.Event = PrivateAttr(default_factory=asyncio.Event)

    def take(self) -> bool:
        self._asked += 1
        if self.chance < 1 and Random(f"{self.seed} {self._asked}").random() >= self.chance:
            return False
        self._used += 1
        return self.times is None or self._used <= self.times

    def release(self) -> None:
        self._released.set()

    def spoil(self, reply: Reply) -> Reply:
        if self.html:
            reply.parts = [b"<html><body><h1>Error %d</h1></body></html>" % reply.status]
            reply.headers["content-type"] = "text/html"
        if self.body is not None:
            reply.parts = [exact_bytes(self.body)]
        if self.depth:
            _prepend(reply, [b'"nested":', b"[" * self.depth, b"]" * self.depth])
        if self.size:
            whole, rest = divmod(max(0, self.size - sum(map(len, reply.parts))), CHUNK)
            _prepend(reply, [b'"filler":"', *[b"x" * CHUNK] * whole, b"x" * rest, b'"'])
        if self.truncate:
            reply.parts = [reply.first_half()]
        if self.retry_after is not None:
            reply.headers["retry-after"] = str(self.retry_after)
        return reply

    async def linger(self) -> None:
        """A request that is on its way arrives even if its sender has given up."""
        if self.lag:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._released.wait(), self.lag)

    async def wait(self, receive: Receive) -> None:
        """Ends early when the client hangs up or the fault is cleared."""
        if self.delay:
            ends = [asyncio.ensure_future(receive()), asyncio.ensure_future(self._released.wait())]
            await asyncio.wait(ends, timeout=self.delay, return_when=asyncio.FIRST_COMPLETED)
            for end in ends:
                end.cancel()


def error_reply(status: int, path: str) -> Reply:
    description = DESCRIPTIONS.get(status, "The request could not be processed.")
    if status == 402 and path == "/api/2/menu/by_id":
        return Reply([orjson.dumps({"code": "PAYMENT_REQUIRED", "description": description})], 402)
    return IikoError(status, description).reply


def exact_bytes(text: str) -> bytes:
    """Bytes that are not UTF-8 travel through JSON as lone surrogates."""
    return text.encode(errors="surrogateescape")


def _prepend(reply: Reply, member: list[bytes]) -> None:
    """An unknown member leaves the reply valid, so that only a limit can refuse it."""
    first, *rest = reply.parts
    reply.parts = [b"{", *member, b",", first[1:], *rest]
