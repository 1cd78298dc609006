"""Tries a franchisee's YooKassa or OFD.ru secret with a request that changes nothing."""

import asyncio
from contextlib import suppress

import httpx2
import structlog
from asyncpg import Pool
from pgmq.messages import Message

from vitrina.database.jsonb import to_jsonb
from vitrina.iiko.modifier_sets import fields
from vitrina.settings import Settings

log = structlog.get_logger()

TIMEOUT_SECONDS = 15


async def run(
    settings: Settings, http: httpx2.AsyncClient, pool: Pool, _: str, message: Message
) -> None:
    ids = message.msg_id, message.message["secret_id"]
    test = await pool.fetchrow("select * from franchise.start_secret_test($1, $2)", *ids)
    if test is None:
        return

    if test["service"] == "YOOKASSA":
        request = http.get(f"{settings.yookassa_url}/v3/me", auth=(test["account"], test["secret"]))
    else:
        address = f"{settings.ofd_url}/api/integration/v2/inn/{test['inn']}/kkts"
        request = http.get(address, params={"AuthToken": test["secret"]})
    status, reply = None, {}
    # httpx2's errors quote the address, which holds the OFD's token, so none is logged.
    with suppress(httpx2.HTTPError, TimeoutError, ValueError):
        response = await asyncio.wait_for(request, TIMEOUT_SECONDS)
        status = response.status_code
        reply = fields(response.json())

    log.info("secret tested", service=test["service"], status=status)
    outcome = {name: str(reply[name]) for name in ("account_id", "Status") if name in reply}
    await pool.execute(
        "select franchise.finish_secret_test($1, $2, $3, $4, $5)",
        *(*ids, test["set_at"], status, to_jsonb(outcome)),
    )
