"""The orders that an account has been sent, and how its kitchens treat them."""

import time
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, NonNegativeFloat, PositiveFloat

from vitrina.demo.simulators.iiko import order_bodies
from vitrina.demo.simulators.iiko.organizations import Organization

Json = dict[str, Any]
Status = Literal[
    "Unconfirmed", "WaitCooking", "ReadyForCooking", "CookingStarted", "CookingCompleted",
    "Waiting", "OnWay", "Delivered", "Closed", "Cancelled",
]  # fmt: skip


class Habits(BaseModel, extra="forbid"):
    """Times are in seconds."""

    accept_after: NonNegativeFloat = 0.2
    advance_every: PositiveFloat | None = None
    webhooks: bool = True
    commands_last: NonNegativeFloat = 3600
    cancel_after: NonNegativeFloat = 0
    cancel_error: str | None = None
    # A discount below zero, or a surcharge above, that the till adds to every order.
    automatic_percent: Annotated[float, Field(ge=-100, le=100)] = 0

    # What a live till does here is not known for certain, so each reading can be had.
    repeat_status: Literal[200, 400] = 400
    repeat_makes_order: bool = False
    free_units: Literal["dearest", "cheapest", "none"] = "dearest"
    restores_defaults: bool = False
    zero_amounts: Literal["kept", "dropped", "refused"] = "kept"
    refuses_compound: bool = False
    # Each half at half the price sent; at that whole price; or both at half of the dearer one's.
    halves: Literal["halved", "added", "dearest"] = "halved"
    ignores_discounts: bool = False
    # Whether 0.3 kg of a dish takes 0.3 of each modifier, or a whole one.
    weighed_modifiers: Literal["shared", "whole"] = "shared"
    adds_delivery_fee: bool = False


@dataclass
class Command:
    organization_id: str
    state: Json = field(default_factory=lambda: {"state": "InProgress"})
    started: float = field(default_factory=time.monotonic)

    def end(self, error: str | None = None) -> None:
        self.state = {"state": "Success"}
        if error:
            self.state = {"state": "Error", "exception": {"message": error}, "errorReason": error}


@dataclass(eq=False)
class Order:
    id: str
    pos_id: str
    number: int
    organization: Organization
    request: order_bodies.Create
    raw: bytes
    correlation_id: str
    arrivals: int = 1
    timestamp: int = 0
    error: Json | None = None
    # Set once a till has accepted the order: iiko's own document of it.
    document: Json | None = None
    menu_sum: float | None = None
    events: list[Json] = field(default_factory=list)

    @property
    def status(self) -> Status | None:
        return self.document["status"] if self.document else None

    def touch(self) -> None:
        self.timestamp = max(self.timestamp + 1, time.time_ns() // 10**6)

    def info(self) -> Json:
        ended = "Success" if self.document else "Error" if self.error else "InProgress"
        return {
            "id": self.id,
            "posId": self.pos_id,
            "externalNumber": self.request.order.external_number,
            "organizationId": self.organization.id,
            "timestamp": self.timestamp,
            "creationStatus": ended,
            "errorInfo": self.error,
            "order": self.document,
        }


@dataclass
class Kitchen:
    habits: Habits = field(default_factory=Habits)
    orders: dict[str, Order] = field(default_factory=dict)
    commands: dict[str, Command] = field(default_factory=dict)


class RefusalError(Exception):
    """Why an order was not created."""

    def __init__(self, code: str, message: str) -> None:
        self.info = {
            "code": code,
            "message": message,
            "description": message,
            "additionalData": None,
            "errorReason": message,
        }
