"""The outer shape of iiko's smaller replies. A reply without it is not complete."""

from functools import cache
from typing import IO, Any, TypeVar
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model
from pydantic.alias_generators import to_camel

from vitrina.iiko import json_stream
from vitrina.iiko.errors import BadReplyError


class Reply(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, serialize_by_alias=True)


class Token(Reply):
    # The error for what a header cannot carry would quote it.
    token: str = Field(pattern="^[!-~]+$")


class Listing(Reply):
    items: list[Any]


@cache
def listing(field: str) -> type[Listing]:
    """The shape of a reply that is one list, under this name."""
    return create_model("Listing", __base__=Listing, items=(list[Any], Field(alias=field)))


class TerminalGroups(Reply):
    terminal_groups: list[Any]
    terminal_groups_in_sleep: list[Any] = []


class Awakening(Reply):
    successfully_processed: list[Any] | None = None


class MenuList(Reply):
    correlation_id: str
    external_menus: list[Any] = []
    price_categories: list[Any] = []


class City(Reply):
    id: UUID
    name: str


class OrganizationCities(Reply):
    items: list[City]


class Cities(Reply):
    cities: list[OrganizationCities]


class WebhookSettings(Reply):
    web_hooks_uri: str | None = None
    auth_token: str | None = None


R = TypeVar("R", bound=Reply)


def read(shape: type[R], file: IO[bytes]) -> R:
    try:
        return shape.model_validate(json_stream.parse(file))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "its top"
        raise BadReplyError("BAD_REPLY.unknown_shape", place=place, cause=first["msg"]) from None
