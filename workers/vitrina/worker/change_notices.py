"""Signs a change notice, and posts it to its receiver."""

import asyncio
import ssl
from contextlib import aclosing
from datetime import UTC, datetime

import httpx2
import structlog
from asyncpg import Pool
from pgmq.messages import Message
from standardwebhooks.webhooks import Webhook

from vitrina.database.jsonb import to_jsonb
from vitrina.iiko.refusals import retry_after
from vitrina.media import addresses
from vitrina.media.errors import DownloadError
from vitrina.messages.calls import Report
from vitrina.settings import Settings

log = structlog.get_logger()

# Ten receivers, each with three notices under way, and room for deleted ones.
SLOTS = 40


async def run(
    settings: Settings, tls: ssl.SSLContext, pool: Pool, _: str, message: Message
) -> None:
    notice = await pool.fetchrow("select * from notification.start_notice($1)", message.msg_id)
    if notice is None:
        return
    headers = sign(str(notice["webhook_id"]), notice["body"], notice["secrets"])
    report = await post(settings, tls, notice["url"], headers, notice["body"])
    await pool.execute(
        "select notification.finish_notice($1, $2)", message.msg_id, to_jsonb(report.model_dump())
    )
    log.info("receiver called", record=message.message, **report.model_dump(exclude_none=True))


def sign(webhook_id: str, body: str, secrets: list[str]) -> dict[str, str]:
    now = datetime.now(UTC)
    return {
        "Content-Type": "application/json",
        "User-Agent": "Vitrina",
        "webhook-id": webhook_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(Webhook(s).sign(webhook_id, now, body) for s in secrets),
    }


async def post(
    settings: Settings, tls: ssl.SSLContext, url: str, headers: dict[str, str], body: str
) -> Report:
    """The reply's body is never read, so it can neither fill memory nor be shown to anyone."""
    trusted = [httpx2.URL(origin) for origin in settings.trusted_receivers]
    timeout = {"timeout": httpx2.Timeout(None, connect=settings.message_timeout / 2).as_dict()}
    try:
        request = httpx2.Request("POST", url, headers=headers, content=body, extensions=timeout)
        async with (
            asyncio.timeout(settings.message_timeout),
            httpx2.AsyncHTTPTransport(verify=tls) as transport,
            aclosing(await addresses.send(transport, request, trusted)) as response,
        ):
            return Report(status=response.status_code, retry_after=retry_after(response))
    except DownloadError as error:
        return Report(failure=error.code)
    except TimeoutError:
        return Report(failure="NO_ANSWER")
    except (httpx2.TransportError, httpx2.InvalidURL, ssl.SSLError, ValueError) as error:
        is_distrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
        return Report(failure="BAD_CERTIFICATE" if is_distrusted else "UNREACHABLE")
