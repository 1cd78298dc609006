"""How YooKassa refuses a request."""

from uuid import uuid4

import orjson

from vitrina.demo.simulators.iiko.reply import Reply

CODES = {
    400: "invalid_request",
    401: "invalid_credentials",
    403: "forbidden",
    404: "not_found",
    415: "invalid_request",
    429: "too_many_requests",
}


class YooKassaError(Exception):
    def __init__(self, status: int, description: str, **more: str | int) -> None:
        code = CODES.get(status, "internal_server_error")
        body = {"type": "error", "id": uuid4(), "code": code, "description": description, **more}
        self.reply = Reply([orjson.dumps(body)], status)


def invalid(parameter: str, description: str) -> YooKassaError:
    return YooKassaError(400, description, parameter=parameter)
