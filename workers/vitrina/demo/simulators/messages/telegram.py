"""The Telegram Bot API's getMe, getUpdates and sendMessage, with JSON bodies."""

import time
from functools import partial
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vitrina.demo.simulators.messages.carrier import Chat, Messenger, width
from vitrina.demo.simulators.messages.credentials import TELEGRAM_TOKEN

ME = {
    "id": 7000000001,
    "is_bot": True,
    "first_name": "Vitrina",
    "username": "vitrina_simulated_bot",
}


class GetUpdates(BaseModel, extra="forbid"):
    offset: int | None = None
    limit: int = Field(default=100, ge=1, le=100)
    timeout: int = Field(default=0, ge=0)
    allowed_updates: list[str] = []


class SendMessage(BaseModel, extra="forbid"):
    chat_id: int
    text: str
    link_preview_options: dict[str, bool] = {}


class Telegram(Messenger):
    def routes(self) -> list[Route]:
        return [Route("/bot{token}/{method}", self._call, methods=["GET", "POST"])]

    def say(self, chat: Chat, text: str) -> None:
        self.push({"message": {"message_id": self.next_number, **_event(chat), "text": text}})

    def start(self, chat: Chat, payload: str) -> None:
        command = "/start" if chat.id > 0 else f"/start@{ME['username']}"
        self.say(chat, f"{command} {payload}".strip())

    def tell_of_block(self, chat: Chat) -> None:
        old, new = ("member", "kicked") if chat.is_blocked else ("kicked", "member")
        members = {
            "old_chat_member": {"user": ME, "status": old},
            "new_chat_member": {"user": ME, "status": new},
        }
        self.push({"my_chat_member": _event(chat) | members})

    async def _call(self, request: Request) -> Response:
        if request.path_params["token"] != TELEGRAM_TOKEN:
            return _error(401, "Unauthorized")
        body = await request.body() or b"{}"
        try:
            match request.path_params["method"].lower():
                case "getme":
                    return _ok(ME)
                case "getupdates":
                    return await self._updates(GetUpdates.model_validate_json(body))
                case "sendmessage":
                    message = SendMessage.model_validate_json(body)
                    return await self.attempt(partial(self._send, message))
        except ValidationError as invalid:
            return _error(400, f"Bad Request: can't parse {invalid.errors()[0]['loc']}")
        return _error(404, "Not Found")

    async def _updates(self, asked: GetUpdates) -> Response:
        updates = await self.poll(asked.offset, asked.timeout)
        if updates is None:
            return _error(409, "Conflict: terminated by other getUpdates request")
        wanted = [
            {"update_id": number, **update}
            for number, update in updates.items()
            if not asked.allowed_updates or update.keys() & asked.allowed_updates
        ]
        return _ok(wanted[: asked.limit])

    async def _send(self, message: SendMessage) -> Response:
        chat = self.chats.get(message.chat_id)
        if chat is None:
            return _error(400, "Bad Request: chat not found")
        if chat.moved_to:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            return _error(400, description, migrate_to_chat_id=chat.moved_to)
        if chat.is_blocked:
            cause = "blocked by the user" if chat.id > 0 else "kicked from the group chat"
            return _error(403, f"Forbidden: bot was {cause}")
        if not message.text.strip():
            return _error(400, "Bad Request: message text is empty")
        if width(message.text) > 4096:
            return _error(400, "Bad Request: message is too long")
        limits = [("all", 30, 1), (chat.id, 1, 1)] + [(("group", chat.id), 20, 60)] * (chat.id < 0)
        for key, calls, seconds in limits:
            if self.is_over(key, calls, seconds):
                return _error(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
        self.record(chat.id, message.text)
        return _ok({"message_id": len(self.sent), **_event(chat), "text": message.text})


def _event(chat: Chat) -> dict[str, Any]:
    kind, name = ("private", "first_name") if chat.id > 0 else ("group", "title")
    return {"date": int(time.time()), "chat": {"id": chat.id, "type": kind, name: chat.title}}


def _ok(result: object) -> Response:
    return JSONResponse({"ok": True, "result": result})


def _error(status: int, description: str, **parameters: int) -> Response:
    body = {"ok": False, "error_code": status, "description": description}
    return JSONResponse(body | ({"parameters": parameters} if parameters else {}), status)
