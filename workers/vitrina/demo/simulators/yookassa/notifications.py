"""Tells the shop's address of a change: unsigned, and as unreliably as the shop is set to."""

import asyncio
from random import Random

from vitrina.demo.simulators.iiko.webhooks import post_to_loopback
from vitrina.demo.simulators.yookassa.records import Json, Payment, Refund
from vitrina.demo.simulators.yookassa.shop import Shop

# Seconds before each further try, while the answer is not 200. They add up to a day.
PAUSES = (10, 50, 240, 3300, 82800)
_sending: set[asyncio.Task[None]] = set()


def notify(shop: Shop, subject: Payment | Refund) -> None:
    kind = "payment" if isinstance(subject, Payment) else "refund"
    event = f"{kind}.{subject.status}"
    notification = {"type": "notification", "event": event, "object": subject.document()}
    shop.notifications.append(notification)

    settings = shop.settings
    luck = Random(f"{settings.seed} {len(shop.notifications)}")
    if not settings.notification_url or luck.random() < settings.lose_notifications:
        return
    for _ in range(2 if luck.random() < settings.repeat_notifications else 1):
        _send_after(luck.random() * settings.delay_notifications, shop, notification, PAUSES)


async def deliver(shop: Shop, notification: Json) -> str:
    url = shop.settings.notification_url
    return await post_to_loopback(url, notification, {}) if url else "not subscribed"


def _send_after(seconds: float, shop: Shop, notification: Json, pauses: tuple[int, ...]) -> None:
    async def send() -> None:
        if await deliver(shop, notification) != "200" and pauses:
            _send_after(pauses[0], shop, notification, pauses[1:])

    def start() -> None:
        task = asyncio.create_task(send())
        _sending.add(task)
        task.add_done_callback(_sending.discard)

    shop.after(seconds, start)
