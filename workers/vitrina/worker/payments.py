"""Makes the one call to YooKassa that the database has stored, and reports how it went."""

import json
from typing import Any

import httpx2
import structlog
from pgmq.messages import Message
from pydantic import RootModel

from vitrina import slots
from vitrina.database.calls import Calls
from vitrina.database.jsonb import to_jsonb
from vitrina.iiko.client import PATIENCE
from vitrina.messages.calls import Line
from vitrina.settings import Settings

log = structlog.get_logger()

Reply = RootModel[dict[str, Any]]


async def run(
    settings: Settings, http: httpx2.AsyncClient, calls: Calls, _: str, message: Message
) -> None:
    """Never retries: only the database knows whether a call may be repeated."""
    ids = message.msg_id, message.message["call_id"]
    call = await calls.make("payment.start_call($1::bigint, $2::bigint)", *ids)
    if call is None:
        return

    line = Line(http, settings.yookassa_url, call["secret"], settings.yookassa_timeout)
    is_post = call["body"] is not None
    headers = {"Idempotence-Key": call["key"], "Content-Type": "application/json"}
    async with slots.lent_after(PATIENCE):
        report, reply = await line.call(
            Reply,
            "POST" if is_post else "GET",
            "/v3" + call["path"],
            auth=(call["account"], call["secret"]),
            params=json.loads(call["query"] or "null"),
            headers=headers if is_post else None,
            content=call["body"],
        )

    log.info("payment call", kind=call["kind"], status=report.status, failure=report.failure)
    outcome = report.model_dump(exclude_none=True) | {"reply": reply.root if reply else {}}
    await calls.make(
        "payment.finish_call($1::bigint, $2::bigint, $3::integer, $4::jsonb)",
        *(*ids, call["attempt"], to_jsonb(outcome)),
    )
