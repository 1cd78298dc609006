"""Asks DaData for the names or addresses that a guest may mean."""

import asyncio
from contextlib import suppress
from typing import Any

import httpx2
import structlog
from asyncpg import Pool
from pgmq.messages import Message
from pydantic import BaseModel, ValidationError

from vitrina.database.jsonb import to_jsonb
from vitrina.settings import Settings

log = structlog.get_logger()

TIMEOUT_SECONDS = 3


class Suggestion(BaseModel):
    value: str
    data: dict[str, Any] | None = None


class Reply(BaseModel):
    suggestions: list[Suggestion]


async def run(
    settings: Settings, http: httpx2.AsyncClient, pool: Pool, _: str, message: Message
) -> None:
    call = await pool.fetchrow("select * from customer.start_lookup($1)", message.msg_id)
    if call is None:
        return
    reply = await ask(settings, http, call["method"], call["body"])
    answer = None if reply is None else to_jsonb(reply.model_dump()["suggestions"])
    await pool.execute("select customer.finish_lookup($1, $2)", message.msg_id, answer)


async def ask(settings: Settings, http: httpx2.AsyncClient, method: str, body: str) -> Reply | None:
    if settings.dadata_key is None:
        return None
    status = None
    # These errors can quote the reply or the key, so only the status is logged.
    with suppress(httpx2.HTTPError, TimeoutError, ValidationError, UnicodeError):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            response = await http.post(
                f"{settings.dadata_url}/suggestions/api/4_1/rs/{method}",
                headers={
                    "Accept": "application/json",
                    "Content-Type": "application/json",
                    "Authorization": f"Token {settings.dadata_key.get_secret_value()}",
                },
                content=body,
            )
        status = response.status_code
        return Reply.model_validate_json(response.raise_for_status().content)
    log.warning("DaData gave no suggestions", status=status)
    return None
