"""The request bodies of iiko's methods for delivery orders."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from pydantic.dataclasses import dataclass

from vitrina.demo.simulators.iiko.bodies import STRICT, Id, Ids, Text


def _local_time(text: str) -> str:
    datetime.strptime(text, "%Y-%m-%d %H:%M:%S.%f")
    return text


Number = Annotated[float, Field(ge=0, le=10**10)]
LocalTime = Annotated[str, AfterValidator(_local_time)]
Short = Annotated[str, Field(max_length=10)]
Name = Annotated[str, Field(max_length=60)]
Service = Literal["DeliveryByCourier", "DeliveryByClient"]


@dataclass(config=STRICT)
class Modifier:
    product_id: Id
    amount: Number
    product_group_id: Id | None = None
    price: Number | None = None


@dataclass(config=STRICT, kw_only=True)
class Item:
    amount: Annotated[float, Field(ge=0, le=999.999)]
    product_size_id: Id | None = None
    comment: Annotated[str, Field(max_length=255)] | None = None


@dataclass(config=STRICT)
class ProductItem(Item):
    type: Literal["Product"]
    product_id: Id
    price: Number
    modifiers: list[Modifier] | None = None


@dataclass(config=STRICT)
class Component:
    product_id: Id
    price: Number | None = None
    modifiers: list[Modifier] | None = None


@dataclass(config=STRICT)
class CompoundItem(Item):
    type: Literal["Compound"]
    primary_component: Component
    secondary_component: Component | None = None
    common_modifiers: list[Modifier] | None = None


@dataclass(config=STRICT)
class Street:
    id: Id | None = None
    classifier_id: str | None = None
    name: Name | None = None
    city: Name | None = None


@dataclass(config=STRICT, kw_only=True)
class Door:
    flat: Short | None = None
    entrance: Short | None = None
    floor: Short | None = None
    doorphone: Short | None = None


@dataclass(config=STRICT)
class LegacyAddress(Door):
    type: Literal["legacy"]
    street: Street
    house: str
    building: Short | None = None
    index: Short | None = None


@dataclass(config=STRICT)
class CityAddress(Door):
    type: Literal["city"]
    line1: Annotated[Text, Field(max_length=250)]


@dataclass(config=STRICT)
class Location:
    latitude: float
    longitude: float


@dataclass(config=STRICT)
class DeliveryPoint:
    address: Annotated[LegacyAddress | CityAddress, Field(discriminator="type")] | None = None
    coordinates: Location | None = None
    comment: Annotated[str, Field(max_length=500)] | None = None


@dataclass(config=STRICT)
class Customer:
    type: Literal["regular", "one-time"]
    name: Name | None = None
    surname: Name | None = None


@dataclass(config=STRICT)
class Payment:
    payment_type_kind: Literal["Cash", "Card", "LoyaltyCard", "External"]
    payment_type_id: Id
    sum: Number
    is_processed_externally: bool = False
    is_fiscalized_externally: bool = False


@dataclass(config=STRICT)
class ChequeInfo:
    need_receipt: bool
    email: Annotated[str, Field(max_length=255)] | None = None
    phone: Annotated[str, Field(min_length=8, max_length=40)] | None = None
    settlement_place: Annotated[str, Field(max_length=500)] | None = None
    is_internet_payment: bool | None = None


@dataclass(config=STRICT)
class Guests:
    count: int
    split_between_persons: bool | None = None


@dataclass(config=STRICT)
class Discount:
    type: Literal["RMS"]
    discount_type_id: Id
    sum: Number | None = None


@dataclass(config=STRICT)
class DiscountsInfo:
    discounts: list[Discount] | None = None


@dataclass(config=STRICT)
class Order:
    phone: Annotated[str, Field(min_length=8, max_length=40)]
    items: list[Annotated[ProductItem | CompoundItem, Field(discriminator="type")]]
    id: Id | None = None
    external_number: Annotated[str, Field(max_length=50)] | None = None
    order_type_id: Id | None = None
    order_service_type: Service | None = None
    delivery_point: DeliveryPoint | None = None
    customer: Customer | None = None
    payments: list[Payment] | None = None
    cheque_additional_info: ChequeInfo | None = None
    comment: str | None = None
    guests: Guests | None = None
    complete_before: LocalTime | None = None
    menu_id: str | None = None
    price_category_id: Id | None = None
    marketing_source_id: Id | None = None
    discounts_info: DiscountsInfo | None = None


@dataclass(config=STRICT)
class CreationSettings:
    transport_to_front_timeout: Annotated[int, Field(ge=0)] | None = None
    check_stop_list: bool | None = None


@dataclass(config=STRICT)
class Create:
    organization_id: Id
    order: Order
    terminal_group_id: Id | None = None
    create_order_settings: CreationSettings | None = None


@dataclass(config=STRICT)
class ById:
    organization_id: Id
    order_ids: Annotated[Ids, Field(max_length=200)]


@dataclass(config=STRICT)
class CommandStatus:
    organization_id: Id
    correlation_id: Id


@dataclass(config=STRICT)
class Cancel:
    organization_id: Id
    order_id: Id
    cancel_comment: str | None = None


@dataclass(config=STRICT)
class OfTerminalGroups:
    organization_ids: Ids
    terminal_group_ids: Ids


@dataclass(config=STRICT)
class OfOrganizations:
    organization_ids: Ids


@dataclass(config=STRICT)
class Streets:
    organization_id: Id
    city_id: Id


@dataclass(config=STRICT)
class AskedAddress:
    city: str | None = None
    street_name: str | None = None
    street_id: Id | None = None
    house: str | None = None
    line1: str | None = None


@dataclass(config=STRICT)
class AskedItem:
    id: Id
    product: str
    amount: Number


@dataclass(config=STRICT)
class Allowed:
    organization_ids: Ids
    is_courier_delivery: bool
    delivery_address: AskedAddress | None = None
    order_location: Location | None = None
    order_items: list[AskedItem] | None = None
    delivery_date: LocalTime | None = None
    delivery_sum: Number | None = None
