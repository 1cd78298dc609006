"""Payments, refunds and receipts, and the JSON in which YooKassa shows them."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, Literal, NamedTuple
from uuid import uuid4

from vitrina.demo.simulators.yookassa import bodies

Json = dict[str, Any]
FEE = Decimal("0.035")


class Terms(NamedTuple):
    hold: timedelta | None
    most_roubles: int
    refundable_for: timedelta = timedelta(days=3 * 365)


METHODS: dict[bodies.Method, Terms] = {
    "bank_card": Terms(timedelta(days=7), 350_000),
    "sberbank": Terms(timedelta(days=5), 700_000, timedelta(days=365)),
    "tinkoff_bank": Terms(timedelta(days=7), 700_000),
    "sbp": Terms(None, 700_000),
}


def new_id() -> str:
    return str(uuid4())


@dataclass(eq=False)
class Receipt:
    type: Literal["payment", "refund"]
    payment_id: str
    refund_id: str | None
    data: bodies.ReceiptData
    settlements: list[Json]
    created_at: datetime
    id: str = field(default_factory=lambda: f"rt-{uuid4()}")
    status: bodies.Progress = "pending"
    registered_at: datetime | None = None

    def document(self) -> Json:
        return _present(
            id=self.id,
            type=self.type,
            payment_id=self.payment_id,
            refund_id=self.refund_id,
            status=self.status,
            registered_at=_instant(self.registered_at),
            fiscal_document_number=self.registered_at and str(int(self.id[3:7], 16)),
            items=[item.model_dump(exclude_none=True) for item in self.data.items],
            settlements=self.settlements,
            tax_system_code=self.data.tax_system_code,
        )


@dataclass(eq=False)
class Refund:
    request: bodies.NewRefund
    created_at: datetime
    id: str = field(default_factory=new_id)
    status: bodies.Progress = "pending"
    reason: str | None = None
    is_receipted: bool = False
    receipt: Receipt | None = None

    @property
    def payment_id(self) -> str:
        return self.request.payment_id

    def document(self) -> Json:
        return _present(
            id=self.id,
            payment_id=self.payment_id,
            status=self.status,
            amount=money(self.request.amount.roubles),
            created_at=_instant(self.created_at),
            description=self.request.description,
            metadata=self.request.metadata,
            cancellation_details=self.reason and {"party": "yoo_money", "reason": self.reason},
            receipt_registration=_registration(self),
        )


@dataclass(eq=False)
class Payment:
    request: bodies.NewPayment
    shop_id: str
    is_test: bool
    url: str
    created_at: datetime
    id: str
    amount: Decimal
    method: bodies.Method | None
    is_receipted: bool
    status: Literal["waiting_for_capture"] | bodies.Progress = "pending"
    captured_at: datetime | None = None
    expires_at: datetime | None = None
    cancellation: Json | None = None
    receipt: Receipt | None = None
    refunds: list[Refund] = field(default_factory=list)

    def refunded(self, *statuses: bodies.Progress) -> Decimal:
        amounts = (r.request.amount.roubles for r in self.refunds if r.status in statuses)
        return sum(amounts, Decimal(0))

    def document(self) -> Json:
        is_taken, is_held = self.status == "succeeded", self.status == "waiting_for_capture"
        method = {"type": self.method, "id": self.id, "saved": False, "status": "inactive"}
        link = {"type": "redirect", "confirmation_url": self.url}
        return _present(
            id=self.id,
            status=self.status,
            paid=is_taken or is_held,
            amount=money(self.amount),
            income_amount=money(self.amount * (1 - FEE)) if is_taken else None,
            refunded_amount=money(self.refunded("succeeded")) if is_taken else None,
            refundable=is_taken and self.refunded("succeeded") < self.amount,
            description=self.request.description,
            metadata=self.request.metadata or {},
            merchant_customer_id=self.request.merchant_customer_id,
            recipient={"account_id": self.shop_id, "gateway_id": f"{self.shop_id}1"},
            payment_method=self.method and method,
            confirmation=link if self.status == "pending" else None,
            created_at=_instant(self.created_at),
            captured_at=_instant(self.captured_at),
            expires_at=_instant(self.expires_at) if is_held else None,
            cancellation_details=self.cancellation,
            receipt_registration=_registration(self),
            test=self.is_test,
        )


def money(roubles: Decimal) -> Json:
    return {"value": f"{roubles:.2f}", "currency": "RUB"}


def _registration(subject: Payment | Refund) -> str | None:
    if subject.receipt:
        return subject.receipt.status
    return "pending" if subject.is_receipted and subject.status != "canceled" else None


def _instant(time: datetime | None) -> str | None:
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z") if time else None


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
