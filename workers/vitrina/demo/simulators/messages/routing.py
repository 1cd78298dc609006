"""The providers of messages, and the control calls that play the people at the other end."""

from collections.abc import Callable
from typing import Any, Literal

from starlette.routing import Route

from vitrina.demo.simulators.controls import control_route
from vitrina.demo.simulators.iiko.account import ControlError
from vitrina.demo.simulators.messages.carrier import Carrier, Chat, Mishap
from vitrina.demo.simulators.messages.max import Max
from vitrina.demo.simulators.messages.smsc import Smsc
from vitrina.demo.simulators.messages.telegram import Telegram

Bot = Literal["TELEGRAM", "MAX"]


def routes() -> list[Route]:
    sms, telegram, max_bot = Smsc(), Telegram(), Max()
    bots: dict[str, Telegram | Max] = {"TELEGRAM": telegram, "MAX": max_bot}
    carriers: dict[str, Carrier] = {"SMS": sms, **bots}

    def known(provider: Bot, chat: int) -> Chat:
        if chat not in bots[provider].chats:
            raise ControlError("This chat has not written to the bot.")
        return bots[provider].chats[chat]

    def messages(to: str | int | None = None) -> dict[str, list[dict[str, Any]]]:
        return {
            name: [message for message in carrier.sent if to is None or message["to"] == str(to)]
            for name, carrier in carriers.items()
        }

    def throttled() -> dict[str, int]:
        return {name: carrier.throttled for name, carrier in carriers.items()}

    def say(provider: Bot, text: str, chat: int = 1, title: str = "Анна") -> None:
        bot = bots[provider]
        bot.say(bot.chats.setdefault(chat, Chat(chat, title)), text)

    def start_bot(provider: Bot, payload: str = "", chat: int = 1, title: str = "Анна") -> None:
        bot = bots[provider]
        bot.start(bot.chats.setdefault(chat, Chat(chat, title)), payload)

    def block_bot(provider: Bot, chat: int = 1, blocked: bool = True, notify: bool = True) -> None:
        known(provider, chat).is_blocked = blocked
        if notify:
            bots[provider].tell_of_block(known(provider, chat))

    def upgrade_group(chat: int, to: int) -> None:
        known("TELEGRAM", chat).moved_to = to
        telegram.chats[to] = Chat(to, telegram.chats[chat].title)

    def fail_messages(provider: Literal["SMS"] | Bot, mishaps: list[Mishap]) -> None:
        carriers[provider].mishaps.clear()
        carriers[provider].mishaps.extend(mishaps)

    operations: list[Callable[..., object]] = [messages, throttled, fail_messages]
    operations += [say, start_bot, block_bot, upgrade_group]
    controls = [control_route(operation.__name__, operation) for operation in operations]
    return [*controls, *sms.routes(), *telegram.routes(), *max_bot.routes()]
