"""Tells iiko where to send a connection's events."""

from vitrina.iiko.client import Client
from vitrina.iiko.errors import IikoError
from vitrina.iiko.replies import Reply, WebhookSettings

ORDER_STATUSES = (
    *("Unconfirmed", "WaitCooking", "ReadyForCooking", "CookingStarted", "CookingCompleted"),
    *("Waiting", "OnWay", "Delivered", "Closed", "Cancelled"),
)


async def register(client: Client, organization_id: str, address: str, replace: bool) -> None:
    pool, key_id = client.pool, client.connection_id
    target = {"organizationId": organization_id}
    current = await client.fetch(WebhookSettings, "/api/1/webhooks/settings", target)
    if not replace and await pool.fetchval(
        "select iiko_import.is_foreign_webhook($1, $2, $3, $4)",
        *(key_id, address, current.web_hooks_uri, current.auth_token),
    ):
        raise IikoError("FOREIGN_WEBHOOK.address", address=str(current.web_hooks_uri))

    token = await pool.fetchval("select iiko_import.webhook_token($1)", key_id)
    client.secrets.add(token)
    events = {
        "stopListUpdateFilter": {"updates": True},
        "deliveryOrderFilter": {"orderStatuses": ORDER_STATUSES, "errors": True},
    }
    settings = target | {"webHooksUri": address, "authToken": token, "webHooksFilter": events}
    await client.fetch(Reply, "/api/1/webhooks/update_settings", settings)
