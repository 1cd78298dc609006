create function api_service.restaurant_shapes()
returns jsonb
language sql immutable
return $${
"Restaurant": ["A restaurant, as its menu names it.", {
    "slug": ["string", "tsentr", "The current one. Redirect to it if you asked by another."],
    "name": ["string", "Центр"],
    "address": ["string | null", "Москва, ул. Покровка, 17"],
    "latitude": ["number | null", 55.7594],
    "longitude": ["number | null", 37.6461],
    "currency": ["string", "RUB"],
    "timezone": ["string | null", "Europe/Moscow", "An IANA name, in which Etc/GMT-3 is UTC+3."]
}],
"ListedRestaurant": ["A restaurant that is open to guests.", {
    "...": "Restaurant",
    "city": ["string | null", "Москва"],
    "phone": ["string | null", "+74950000001"],
    "former_slugs": ["string[]", ["pokrovka"]],
    "seller": ["Seller | null", null, "Null until its requisites are entered."]
}],
"Seller": ["The legal entity that sells.", {
    "name": ["string", "ООО «Пример»"],
    "inn": ["string", "7700000000"],
    "ogrn": ["string", "1027700000000"],
    "address": ["string", "Москва, ул. Покровка, 17"]
}],
"ClosureReason": ["Why a restaurant takes no orders.", [
    "OFF", "NO_CONNECTION", "NO_FEE_PRICE", "NO_ORDER_TYPE", "NO_PAYMENT_TYPE", "PAUSED", "CLOSED",
    "DAILY_LIMIT", "WORKER_DOWN", "IIKO_DOWN", "TILL_ASLEEP", "TILL_OFFLINE"
]],
"OrderTerms": ["Whether and how a restaurant takes orders now.", {
    "restaurant": ["string", "tsentr"],
    "is_open": ["boolean", true],
    "reason": "ClosureReason | null",
    "opens_at": ["date-time | null", null, "When it reopens, if that is known."],
    "hours": ["Hours | null", null, "Null for always."],
    "services": "Service[]",
    "preorder_services": ["Service[]", null, "Those that can be ordered for a later time."],
    "payment_types": "PaymentType[]",
    "address_format": ["'STREET' | 'LINE' | null", "STREET"],
    "address_fields": "AddressField[]",
    "courier_min_total": ["Money | null", 50000, "The lowest minimum of any zone."],
    "has_delivery_fee": ["boolean", true, "Whether some zone has a fee."],
    "has_drawn_zones": ["boolean", true, "False if it cannot be found by a point."],
    "pickup_minutes": ["integer | null", 25],
    "courier_minutes": ["integer | null", 60]
}],
"PaymentKind": ["Cash and cards are paid on receipt.", ["CASH", "CARD", "ONLINE"]],
"PaymentMethod": ["A way to pay online.", ["CARD", "SBP"]],
"PaymentType": ["A way to pay that a restaurant offers.", {
    "id": "uuid",
    "name": ["string", "Наличные"],
    "kind": "PaymentKind",
    "methods?": ["PaymentMethod[]", null, "Only for ONLINE."],
    "needs_email?": ["boolean", null, "Only for ONLINE: whether the receipt needs an address."]
}],
"AddressPart": ["A typed part of an address.", [
    "street", "line1", "city", "house", "building", "flat", "entrance", "floor", "doorphone"
]],
"AddressField": ["A field of the address form.", {
    "name": "AddressPart", "is_required": ["boolean", true], "max_length": ["integer", 60]
}],
"Street": ["A street that a restaurant's iiko knows.", {
    "city": ["string", "Москва"], "street": ["string", "Покровка"]
}],
"ListedStreet": ["A street, and whose it is.", {"...": "Street", "restaurant": ["string", "tsentr"]}],
"Slot": ["A later time that can be ordered.", {"due_at": "date-time"}],
"FeeStep": ["A lower fee, and the subtotal that earns it.", {
    "min_total": ["Money", 200000], "fee": ["Money", 0]
}],
"Delivery": ["A restaurant that delivers to a point.", {
    "restaurant": ["string", "tsentr"],
    "fee": ["Money", 15000, "For the smallest order."],
    "min_total": ["Money | null", 80000],
    "minutes": ["integer | null", 60],
    "is_open": ["boolean", true, "False if it does not deliver there now."],
    "zone": ["string | null", "Дальняя"],
    "cheaper": "FeeStep | null"
}],
"Pickup": ["A restaurant near a point that offers pickup.", {
    "restaurant": ["string", "tsentr"],
    "meters": ["integer", 1061, "As the crow flies."],
    "is_open": ["boolean", true],
    "may_deliver": ["boolean", null, "It sends couriers, but only iiko can judge an address for it."]
}]
}$$::jsonb;

comment on function api_service.restaurant_shapes is
'Restaurants, and whether, when and where they take orders.';
