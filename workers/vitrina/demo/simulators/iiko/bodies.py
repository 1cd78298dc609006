"""The request bodies that iiko accepts."""

from typing import Annotated, Any, Literal, TypeVar
from uuid import UUID

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.alias_generators import to_camel
from pydantic.dataclasses import dataclass

from vitrina.demo.simulators.iiko.reply import IikoError

Body = TypeVar("Body")
Id = Annotated[str, AfterValidator(lambda text: str(UUID(text)))]
Ids = Annotated[list[Id], Field(min_length=1)]
Text = Annotated[str, Field(min_length=1)]
STRICT = ConfigDict(strict=True, alias_generator=to_camel)


@dataclass(config=STRICT)
class Token:
    api_key: Text
    app_id: Id
    client_secret: Text


@dataclass(config=STRICT)
class Organizations:
    organization_ids: list[Id] | None = None
    return_additional_info: bool = False
    include_disabled: bool = False


@dataclass(config=STRICT)
class TerminalGroups:
    organization_ids: Ids
    include_disabled: bool = False


@dataclass(config=STRICT)
class MenuList:
    pass


@dataclass(config=STRICT)
class MenuV3:
    external_menu_id: Text
    organization_id: Id
    price_category_id: Id | None = None


@dataclass(config=STRICT)
class MenuV2:
    external_menu_id: Text
    organization_ids: Ids
    price_category_id: Id | None = None
    version: Literal[2] | None = None
    language: str | None = None
    start_revision: int | None = None


@dataclass(config=STRICT)
class StopLists:
    organization_ids: Ids
    return_size: bool = False
    terminal_groups_ids: list[Id] | None = None


@dataclass(config=STRICT)
class WebhookSettings:
    organization_id: Id


@dataclass(config=STRICT)
class WebhookUpdate:
    organization_id: Id
    web_hooks_uri: str
    auth_token: str | None = None
    web_hooks_filter: dict[str, dict[str, Any] | None] | None = None


def parse(shape: type[Body], body: bytes) -> Body:
    try:
        return TypeAdapter(shape).validate_json(body)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        path = ".".join(map(str, error["loc"]))
        description = f"{error['msg']}. Path '{path}'."
        if error["type"] == "missing":
            description = f"Required property '{path}' not found in JSON."
        raise IikoError(400, description, "INVALID_BODY_JSON_FORMAT") from None
