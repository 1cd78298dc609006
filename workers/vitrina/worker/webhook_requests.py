"""Registers this server's webhook with iiko, for the restaurants that a person asked about."""

import httpx2
from asyncpg import Pool
from pgmq.messages import Message

from vitrina.database.calls import Calls
from vitrina.database.jsonb import to_jsonb
from vitrina.iiko import webhooks
from vitrina.iiko.client import Client
from vitrina.iiko.errors import IikoError
from vitrina.iiko.refusals import masked_sentence
from vitrina.settings import Settings


async def run(
    settings: Settings, http: httpx2.AsyncClient, pool: Pool, _: str, message: Message
) -> None:
    key_id = message.message["connection_id"]
    client = Client(settings, http, Calls(pool), key_id, "WEBHOOK")
    query = "select * from iiko_import.next_webhook($1, $2)"
    while wanted := await pool.fetchrow(query, message.msg_id, key_id):
        code = cause = None
        try:
            await webhooks.register(
                client, wanted["organization_id"], wanted["address"], wanted["is_replacing"]
            )
        except IikoError as error:
            code, cause = error.code, to_jsonb(masked_sentence(error, client.secrets))
        await pool.execute(
            "select iiko_import.finish_webhook($1, $2, $3, $4)",
            *(wanted["restaurant_id"], wanted["asked_at"], code, cause),
        )
