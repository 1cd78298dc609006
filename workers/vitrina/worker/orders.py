"""Makes the call to iiko that the database names for an order or an address, and reports back."""

import asyncio
from io import BytesIO
from typing import Any

import httpx2
import structlog
from pgmq.messages import Message
from pydantic import BaseModel

from vitrina import slots
from vitrina.database.calls import Calls
from vitrina.database.jsonb import to_jsonb
from vitrina.iiko import json_stream
from vitrina.iiko.client import PATIENCE, Client
from vitrina.iiko.errors import IikoError
from vitrina.settings import Settings

log = structlog.get_logger()

# By queue: the function that names a message's call, and the one that takes its outcome.
STEPS = {
    "orders": ("ordering.start_step", "ordering.finish_step"),
    "address_checks": ("ordering.start_zone_check", "ordering.finish_zone_check"),
}


class Call(BaseModel):
    connection_id: int
    path: str
    body: str
    seconds: float
    step: str


async def run(
    settings: Settings, http: httpx2.AsyncClient, calls: Calls, queue: str, message: Message
) -> None:
    start, finish = STEPS[queue]
    # Counted from before the database decides, so that no stall can stretch the time it allows.
    asked_at = asyncio.get_running_loop().time()
    started = await calls.make(
        f"{start}($1::bigint, $2::jsonb, $3::integer)",
        *(message.msg_id, to_jsonb(message.message), settings.iiko_timeout),
    )
    if started is None:
        return
    call = Call.model_validate(started)
    client = Client(
        settings, http, calls, call.connection_id, "ORDER", ends_at=asked_at + call.seconds
    )
    outcome = await make(client, call)
    # Only the code: iiko's words quote phones and addresses.
    log.info("order call", endpoint=call.path, code=outcome.get("code"), **message.message)
    await asyncio.gather(
        calls.make(f"{finish}($1::jsonb, $2::jsonb)", call.step, to_jsonb(outcome)),
        client.report_calls(),
    )


async def make(client: Client, call: Call) -> dict[str, Any]:
    """Never retries: only the database knows whether a call may be repeated."""
    file, has_left = BytesIO(), False
    try:
        async with slots.lent_after(PATIENCE), asyncio.timeout_at(client.ends_at):
            token = await client.token()
            has_left = True
            await client.post_with_token(call.path, call.body, file, token)
        return {"reply": json_stream.parse(file)}
    except TimeoutError:
        error = IikoError("TIMEOUT.no_answer", path=call.path)
    except IikoError as raised:
        error = raised
    return {
        "code": error.code,
        "iiko_code": error.iiko_code,
        "message": str(error),
        "retry_after": error.retry_after,
        "has_left": has_left,
    }
