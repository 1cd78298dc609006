"""A reply that is held whole, so that a fault can reshape it before it is sent."""

from dataclasses import dataclass, field
from uuid import uuid4

import orjson
from starlette.types import Send

CHUNK = 1 << 20


@dataclass
class Reply:
    parts: list[bytes]
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)

    async def send(self, send: Send, cut_off: bool = False) -> None:
        length = sum(map(len, self.parts))
        headers = {"content-type": "application/json; charset=utf-8", "content-length": str(length)}
        encoded = [(k.encode(), v.encode()) for k, v in (headers | self.headers).items()]
        await send({"type": "http.response.start", "status": self.status, "headers": encoded})
        for part in [self.first_half()] if cut_off else self.parts:
            for start in range(0, len(part), CHUNK):
                chunk = part[start : start + CHUNK]
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        # The server drops the connection of a reply that is left unfinished.
        if not cut_off:
            await send({"type": "http.response.body"})

    def first_half(self) -> bytes:
        body = b"".join(self.parts)
        return body[: len(body) // 2]


def correlated(status: int = 200, **fields: object) -> Reply:
    return Reply([orjson.dumps({"correlationId": uuid4(), **fields})], status)


class IikoError(Exception):
    def __init__(self, status: int, description: str, code: str | None = None) -> None:
        self.reply = correlated(status, errorDescription=description, error=code)
