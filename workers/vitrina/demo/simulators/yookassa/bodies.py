"""The requests that YooKassa accepts.

A field that the simulator would not act on, such as a card's number or a deal, is refused.
"""

from decimal import Decimal
from typing import Annotated, Any, Literal, TypeVar

import orjson
from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from vitrina.demo.simulators.yookassa.errors import YooKassaError, invalid

Shape = TypeVar("Shape", bound=BaseModel)
Id = Annotated[str, Field(min_length=36, max_length=36)]
Metadata = Annotated[
    dict[Annotated[str, Field(max_length=32)], Annotated[str, Field(max_length=512)] | None],
    Field(max_length=16),
]
Method = Literal["bank_card", "sberbank", "tinkoff_bank", "sbp"]
Progress = Literal["pending", "succeeded", "canceled"]
Measure = Literal[
    "piece", "gram", "kilogram", "ton", "centimeter", "decimeter", "meter", "square_centimeter",
    "square_decimeter", "square_meter", "milliliter", "liter", "cubic_meter", "kilowatt_hour",
    "gigacalorie", "day", "hour", "minute", "second", "kilobyte", "megabyte", "gigabyte",
    "terabyte", "another",
]  # fmt: skip
Mode = Literal[
    "full_prepayment", "partial_prepayment", "advance", "full_payment", "partial_payment",
    "credit", "credit_payment",
]  # fmt: skip
# Marked goods need a scanned code, and the other subjects are not a restaurant's.
Subject = Literal["commodity", "excise", "job", "service", "payment", "composite", "another"]


class Body(BaseModel, strict=True, extra="forbid"):
    pass


class Money(Body):
    value: Annotated[str, Field(pattern=r"^[0-9]{1,12}\.[0-9]{2}$")]
    currency: Literal["RUB"]

    @property
    def roubles(self) -> Decimal:
        return Decimal(self.value)


class Customer(Body):
    full_name: Annotated[str, Field(max_length=256)] | None = None
    inn: Annotated[str, Field(pattern=r"^([0-9]{10}|[0-9]{12})$")] | None = None
    email: Annotated[str, Field(max_length=254, pattern=r"^[^@\s]+@[^@\s]+\.[^@\s]+$")] | None = (
        None
    )
    phone: Annotated[str, Field(pattern=r"^[0-9]{4,15}$")] | None = None


class Item(Body):
    description: Annotated[str, Field(min_length=1, max_length=128)]
    quantity: Annotated[float, Field(gt=0, le=99999.999)]
    amount: Money
    vat_code: Annotated[int, Field(ge=1, le=12)]
    measure: Measure | None = None
    payment_subject: Subject | None = None
    payment_mode: Mode | None = None


class ReceiptData(Body):
    customer: Customer | None = None
    items: list[Item]
    internet: bool | None = None
    tax_system_code: Annotated[int, Field(ge=1, le=6)] | None = None
    timezone: Annotated[int, Field(ge=1, le=11)] | None = None


class Redirect(Body):
    type: Literal["redirect"]
    return_url: Annotated[str, Field(max_length=2048, pattern=r"^[a-zA-Z][a-zA-Z0-9+.-]*://\S+$")]
    enforce: bool = False
    locale: Literal["ru_RU", "en_US"] | None = None


class MethodData(Body):
    type: Method


class NewPayment(Body):
    amount: Money
    # Only a saved card or a token can do without it.
    confirmation: Redirect
    capture: bool = False
    description: Annotated[str, Field(max_length=128)] | None = None
    receipt: ReceiptData | None = None
    payment_method_data: MethodData | None = None
    client_ip: str | None = None
    metadata: Metadata | None = None
    merchant_customer_id: Annotated[str, Field(max_length=200)] | None = None


class Capture(Body):
    amount: Money | None = None
    receipt: ReceiptData | None = None


class NewRefund(Body):
    payment_id: Id
    amount: Money
    description: Annotated[str, Field(max_length=250)] | None = None
    receipt: ReceiptData | None = None
    metadata: Metadata | None = None


class Settlement(Body):
    type: Literal["cashless", "prepayment", "postpayment", "consideration"]
    amount: Money


class NewReceipt(ReceiptData):
    type: Literal["payment", "refund"]
    customer: Customer
    send: Literal[True]
    settlements: Annotated[list[Settlement], Field(min_length=1)]
    payment_id: Id | None = None
    refund_id: Id | None = None


class Listing(BaseModel, extra="forbid", alias_generator=lambda name: name.replace("_at_", "_at.")):
    created_at_gte: AwareDatetime | None = None
    created_at_gt: AwareDatetime | None = None
    created_at_lte: AwareDatetime | None = None
    created_at_lt: AwareDatetime | None = None
    limit: Annotated[int, Field(ge=1, le=100)] = 10
    cursor: str | None = None


class PaymentListing(Listing):
    captured_at_gte: AwareDatetime | None = None
    captured_at_gt: AwareDatetime | None = None
    captured_at_lte: AwareDatetime | None = None
    captured_at_lt: AwareDatetime | None = None
    payment_method: Method | None = None
    status: Literal["waiting_for_capture"] | Progress | None = None


class RefundListing(Listing):
    payment_id: Id | None = None
    status: Progress | None = None


class ReceiptListing(RefundListing):
    refund_id: Id | None = None


def parse(shape: type[Shape], raw: bytes) -> Shape:
    try:
        _refuse_nulls(orjson.loads(raw), "")
        return shape.model_validate_json(raw)
    except orjson.JSONDecodeError:
        raise YooKassaError(400, "The body is not JSON.") from None
    except ValidationError as error:
        raise _first_problem(error) from None


def parse_query(shape: type[Shape], query: dict[str, str]) -> Shape:
    try:
        return shape.model_validate(query)
    except ValidationError as error:
        raise _first_problem(error) from None


def _first_problem(error: ValidationError) -> YooKassaError:
    problem = error.errors()[0]
    return invalid(".".join(map(str, problem["loc"])), problem["msg"])


def _refuse_nulls(value: Any, path: str) -> None:
    """The specification lets a field be left out, but only a value of metadata be null."""
    if value is None:
        raise invalid(path, "The value must not be null.")
    if isinstance(value, dict | list) and path != "metadata":
        for name, member in value.items() if isinstance(value, dict) else enumerate(value):
            _refuse_nulls(member, f"{path}.{name}".lstrip("."))
