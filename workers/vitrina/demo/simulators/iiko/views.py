"""What the control API's answers hold."""

from decimal import Decimal
from typing import Any

from pydantic import BaseModel, Field


class Organization(BaseModel):
    id: str
    name: str
    terminal_group_ids: list[str]


class Account(BaseModel):
    organizations: list[Organization]
    menu_ids: list[str]


class Dish(BaseModel):
    """One size of a dish. Prices are in roubles, by organization id."""

    id: str
    size_id: str | None
    name: str
    size_name: str
    sku: str
    category: str
    prices: dict[str, Decimal | None]
    modifier_ids: list[str]


class Modifier(BaseModel):
    """A modifier has a further entry for each size that it has been priced for."""

    id: str
    size_id: str | None
    name: str
    sku: str
    prices: dict[str, Decimal | None]


class Call(BaseModel):
    """Times are Unix seconds; `ended` is None while the reply is held or being sent."""

    path: str
    status: int
    started: float
    ended: float | None
    body: dict[str, Any]
    timeout: str | None


class Order(BaseModel):
    """`sum` is by the prices that were sent, and `menu_sum` by the menu's own, in roubles."""

    id: str
    number: int
    organization_id: str
    arrivals: int
    creation_status: str
    status: str | None
    error: dict[str, Any] | None
    sum: Decimal | None
    menu_sum: Decimal | None
    prints_cheque: bool
    events: int
    request: dict[str, Any]
    order: dict[str, Any] | None


class Webhook(BaseModel):
    url: str = Field(alias="webHooksUri")
    token: str | None = Field(alias="authToken")
    filter: dict[str, Any] | None = Field(alias="webHooksFilter")
