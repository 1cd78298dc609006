"""The MAX Bot API's /me, /updates and /messages."""

import time
from functools import partial
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vitrina.demo.simulators.messages.carrier import Chat, Messenger, width
from vitrina.demo.simulators.messages.credentials import MAX_TOKEN

ME = {"user_id": 9001, "first_name": "Vitrina", "username": "id0000000000_bot", "is_bot": True}


class UpdatesQuery(BaseModel, extra="forbid"):
    marker: int | None = None
    limit: int = Field(default=100, ge=1, le=1000)
    timeout: int = Field(default=30, ge=0, le=90)
    types: str = ""


class MessageQuery(BaseModel, extra="forbid"):
    chat_id: int
    disable_link_preview: bool = False


class NewMessage(BaseModel, extra="forbid"):
    text: str = Field(min_length=1)
    notify: bool = True


class Max(Messenger):
    def routes(self) -> list[Route]:
        methods = {"/me": "GET", "/updates": "GET", "/messages": "POST"}
        return [Route(path, self._call, methods=[method]) for path, method in methods.items()]

    def say(self, chat: Chat, text: str) -> None:
        self._tell("message_created", message=self._message(chat, _user(chat), text))

    def start(self, chat: Chat, payload: str) -> None:
        self._tell("bot_started", chat_id=chat.id, user=_user(chat), payload=payload or None)

    def tell_of_block(self, chat: Chat) -> None:
        kinds = ("bot_started", "bot_stopped") if chat.id > 0 else ("bot_added", "bot_removed")
        self._tell(kinds[chat.is_blocked], chat_id=chat.id, user=_user(chat))

    def _tell(self, kind: str, **fields: object) -> None:
        self.push({"update_type": kind, "timestamp": int(time.time() * 1000), **fields})

    def _message(self, chat: Chat, sender: object, text: str) -> dict[str, Any]:
        number = self.next_number + len(self.sent)
        return {
            "sender": sender,
            "recipient": {"chat_id": chat.id, "chat_type": "dialog" if chat.id > 0 else "chat"},
            "timestamp": int(time.time() * 1000),
            "body": {"mid": f"mid.{number:x}", "seq": number, "text": text},
        }

    async def _call(self, request: Request) -> Response:
        if request.headers.get("Authorization") != MAX_TOKEN:
            return _error(401, "verify.token", "Invalid access_token")
        if self.is_over("all", 30, 1):
            return _error(429, "too.many.requests", "Too many requests")
        query = dict(request.query_params)
        try:
            if request.url.path == "/updates":
                return await self._updates(UpdatesQuery.model_validate(query))
            if request.url.path == "/messages":
                chat_id = MessageQuery.model_validate(query).chat_id
                text = NewMessage.model_validate_json(await request.body()).text
                return await self.attempt(partial(self._send, chat_id, text))
        except ValidationError as invalid:
            return _error(400, "proto.payload", f"Invalid {invalid.errors()[0]['loc']}")
        return JSONResponse(ME)

    async def _updates(self, asked: UpdatesQuery) -> Response:
        page = list((await self.poll(asked.marker, asked.timeout) or {}).items())[: asked.limit]
        types = asked.types.split(",")
        wanted = [update for _, update in page if not asked.types or update["update_type"] in types]
        return JSONResponse(
            {"updates": wanted, "marker": page[-1][0] + 1 if page else asked.marker}
        )

    async def _send(self, chat_id: int, text: str) -> Response:
        chat = self.chats.get(chat_id)
        if chat is None:
            return _error(404, "chat.not.found", f"Chat {chat_id} not found")
        if chat.is_blocked:
            return _error(403, "chat.denied", f"Key: error.dialog.suspended, args: [{chat_id},].")
        if width(text) > 4000:
            return _error(400, "proto.payload", "text: size must be between 0 and 4000")
        if self.is_over(chat_id, 2, 1):
            return _error(429, "too.many.requests", "Too many requests")
        self.record(chat_id, text)
        return JSONResponse({"message": self._message(chat, ME, text)})


def _user(chat: Chat) -> dict[str, Any]:
    return {
        "user_id": abs(chat.id) + 1,
        "first_name": chat.title,
        "username": None,
        "is_bot": False,
    }


def _error(status: int, code: str, message: str) -> Response:
    return JSONResponse({"code": code, "message": message}, status)
