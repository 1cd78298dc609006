"""Hands image work to a child process: a codec's crash, time and memory are then its own."""

from typing import Any

from anyio import to_process
from pgmq.messages import Message

FIRST = ({"priority": "STAFF"}, {"priority": "COPY"})


async def run(_: str, message: Message) -> None:
    await to_process.run_sync(in_child, message.msg_id, message.message, cancellable=True)


def in_child(message_id: int, message: dict[str, Any]) -> None:
    from vitrina.media import processing

    processing.handle(message_id, message)
