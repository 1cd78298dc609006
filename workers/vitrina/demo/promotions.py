"""The demo's promotions: a set, a lowered price, a gift, free delivery and two codes."""

from psycopg.types.json import Jsonb

from vitrina.database.queries import value
from vitrina.database.sessions import Session

VARIANTS = """
    select array_agg(v.id order by p.id, v.position)
    from catalog.product p
    join catalog.product_variant v on v.product_id = p.id
    left join catalog.variant_option o on o.id = v.variant_option_id
    where p.name = any(%s) and coalesce(v.name, o.name, '') like %s
"""
PIZZAS = ["Пепперони", "Маргарита", "Четыре сыра", "Грибная", "Диабло"]
DEAR_PIZZAS = ["Трюфельная", "Морская"]
DRINKS = ["Морс клюквенный", "Морс облепиховый", "Лимонад домашний", "Кола"]


def add(db: Session) -> None:
    """All or nothing, so that an interrupted start can run it again."""
    if value(db, "select exists (select from pricing.promotion)"):
        return

    def variants(names: list[str], size: str = "") -> list[int]:
        return list(value(db, VARIANTS, names, f"%{size}%"))

    def choices(ids: list[int], surcharge: int = 0) -> list[dict[str, int]]:
        return [{"variant_id": id, "surcharge": surcharge} for id in ids]

    def category(name: str) -> list[int]:
        return [value(db, "select id from catalog.category where name = %s", name)]

    pizzas = choices(variants(PIZZAS, "30")) + choices(variants(DEAR_PIZZAS, "30"), 15000)
    promotions = [
        {
            "name": "Две пиццы и напиток", "kind": "SET", "price": 109000, "combines": True,
            "slots": [
                {"name": "Пицца", "quantity": 2, "choices": pizzas},
                {"name": "Напиток", "choices": choices(variants(DRINKS))},
            ],
        },
        {
            "name": "Неделя пасты", "kind": "PERCENT", "percent": 20, "combines": True,
            "category_ids": category("Паста"),
        },
        {
            "name": "Десерт в подарок", "kind": "GIFT", "min_total": 300000, "combines": True,
            "gift_variant_ids": variants(["Чизкейк", "Сырники"]),
        },
        {
            "name": "Бесплатная доставка", "kind": "FREE_DELIVERY", "min_total": 250000,
            "combines": True,
        },
        {
            "name": "Третья пицца бесплатно", "kind": "NTH_ITEM", "nth": 3, "percent": 100,
            "category_ids": category("Пицца"), "code": "ТРИ",
        },
        {
            "name": "Скидка на первый заказ", "kind": "PERCENT", "percent": 15, "code": "HELLO",
            "is_first_order": True,
        },
    ]  # fmt: skip
    with db.transaction():
        for fields in promotions:
            enabled = Jsonb(fields | {"enabled": True})
            db.execute("select pricing.save_promotion(null, null, %s)", [enabled])
