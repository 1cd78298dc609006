"""What a content manager would have done to the sample chain's catalog in a first afternoon."""

from typing import Any

from psycopg import sql
from psycopg.types.json import Jsonb

from vitrina.cli.images import wait_for_renditions
from vitrina.database.queries import value
from vitrina.database.sessions import Session
from vitrina.demo import documents, launches, site
from vitrina.demo.drawing import scenes

Fields = dict[str, Any]

# In the menu's order, each with its short description.
CATEGORIES = {
    "Пицца": "На тесте, которое зреет двое суток",
    "Сеты": "Когда не хочется выбирать",
    "Закуски": "Первый соус бесплатно",
    "Завтраки": "Каждый день с 8:00 до 12:00",
    "Паста": None,
    "Салаты": None,
    "Супы": None,
    "Роллы": None,
    "Десерты": "Печём каждое утро",
    "Напитки": None,
    "Кофе и чай": "Можно на растительном молоке",
    "Приборы": None,
    "Подарки": None,
    "Услуги": None,
}
CUTLERY = ["Вилка", "Нож", "Ложка", "Салфетки", "Пакет"]
BADGES = {
    ("Хит", "#e8890c"): ["Пепперони", "Четыре сыра", "Наггетсы", "Спагетти карбонара", "Чизкейк"],
    ("Новинка", "#2f9e55"): ["Груша и горгонзола", "Трюфельная", "Острый мёд", "Том ям"],
    ("Острое", "#d62f1c"): ["Диабло", "Мексиканская", "Острый мёд", "Крылья острые", "Том ям"],
}
TAGS = {
    "Без мяса": ["Маргарита", "Четыре сыра", "Овощная", "Грибная", "Греческая", "Капрезе"],
    "Детям": ["Детская", "Маргарита", "Наггетсы", "Куриный суп", "Сырники"],
    "На компанию": ["Пепперони", "Мясная", "Четыре сезона", "Крылья барбекю"],
}
SIZES = {"Пепперони": "2x2", "Груша и горгонзола": "2x1", "Трюфельная": "2x2", "Чизкейк": "2x1"}
# Category: each item with its place in the grid. "scene" names its picture.
PROMOS: dict[str, dict[int, Fields]] = {
    "Пицца": {
        0: {
            "type": "banner", "size": "full", "scene": "pizzas", "link": "/product/tryufelnaya",
            "title": "Сезон белых грибов", "text": "Новая «Трюфельная» со страчателлой",
        },
        9: {
            "type": "card", "size": "2x1", "scene": "set", "link": "/#sety",
            "title": "Ужин одним нажатием", "text": "Пицца, закуска и напиток в одном сете",
        },
        14: {
            "type": "card", "size": "1x2", "scene": "drinks", "link": "/#napitki",
            "title": "Морсы варим сами", "text": "Клюква и облепиха, как дома",
        },
    },
    "Десерты": {
        3: {
            "type": "card", "size": "2x1", "scene": "coffee", "link": "/#kofe-i-chay",
            "title": "К десерту нужен кофе", "text": "Капучино, латте или раф",
        },
    },
}  # fmt: skip
LEGAL_ENTITY = {
    "name": "ООО «Витрина»",
    "inn": "7700000016",
    "kpp": "770001001",
    "ogrn": "1277700000016",
    "legal_address": "Москва, ул. Покровка, 17",
}
TICK_REMOVALS = """
    select catalog.save_row('catalog.modifier_group_profile', null, null, jsonb_build_object(
        'group_key', group_id, 'ui_type', 'CHECKBOX', 'is_collapsed', true
    ))
    from iiko_import.dish_modifier where group_name = 'Убрать из пиццы' group by group_id
"""


def curate(db: Session) -> None:
    """All or nothing, so that an interrupted start can run it again."""
    if value(db, "select exists (select from catalog.badge)"):
        return
    pictures = {
        name: value(
            db, "select media.receive_upload(%b, 'image', %s)", scenes.draw(name), f"{name}.jpg"
        )
        for name in scenes.SCENES
    }
    wait_for_renditions(db, list(pictures.values()))
    with db.transaction():
        products = _by_name(db, "product")
        categories = _by_name(db, "category")
        _label(db, products)
        _offer_cutlery(db, [products[name]["id"] for name in CUTLERY])
        _add_gallery(db, products["Пепперони"], [pictures["close-up"], pictures["table"]])
        _save(db, "product", products["Энергетик"]["id"], {"is_adults_only": True})
        _save(db, "product", products["Сидр яблочный"]["id"], {"is_alcohol": True})
        documents.write(db)
        site.write(db)
        db.execute(TICK_REMOVALS)
        order = [categories[name]["id"] for name in CATEGORIES]
        db.execute("select catalog.reorder_categories(null, %s::bigint[])", [order])
        for name, text in CATEGORIES.items():
            fields = {"short_description": text, "show_in_menu": name != "Приборы"}
            _save(db, "category", categories[name]["id"], fields)
        for name in PROMOS:
            _lay_out(db, categories[name], pictures)
        db.execute(
            "select platform.write_row('franchise.legal_entity', min(id), %s)"
            " from franchise.legal_entity",
            [Jsonb(LEGAL_ENTITY)],
        )
        launches.draft(db)


def _label(db: Session, products: dict[str, Fields]) -> None:
    labels: list[tuple[str, Fields, list[str]]] = [
        *(("badge", {"name": n, "color": color}, names) for (n, color), names in BADGES.items()),
        *(("tag", {"name": name}, names) for name, names in TAGS.items()),
    ]
    for kind, fields, names in labels:
        query = "select (catalog.save_row(%s::regclass, null, null, %s)).id"
        label_id = value(db, query, f"catalog.{kind}", Jsonb(fields))
        db.execute(
            "select catalog.edit_products(%s::bigint[], %s)",
            [[products[name]["id"] for name in names], Jsonb({f"add_{kind}_ids": [label_id]})],
        )


def _offer_cutlery(db: Session, ids: list[int]) -> None:
    """What costs nothing stays a draft until a person publishes it, as the gifts and the fee do."""
    for id in ids:
        _save(db, "product", id, {"is_sold_alone": False, "max_per_order": 10})
    db.execute("select catalog.set_product_status(%s::bigint[], 'PUBLISHED')", [ids])


def _add_gallery(db: Session, product: Fields, pictures: list[int]) -> None:
    query = "select media_id from catalog.product_image where product_id = %s"
    images = [{"media_id": id} for id in (value(db, query, product["id"]), *pictures)]
    fields = {
        "images": images,
        "subtitle": "Её заказывают чаще всех остальных",
        "description": "Пряная пепперони с хрустящим краем, много моцареллы и соус из томатов.",
    }
    _save(db, "product", product["id"], fields)


def _lay_out(db: Session, category: Fields, pictures: dict[str, int]) -> None:
    query = """
        select i.id, p.name from catalog.grid_item i
        join catalog.grid_product_item placed on placed.grid_item_id = i.id
        join catalog.product p on p.id = placed.product_id
        where i.grid_id = %s order by i.position
    """
    placed = db.execute(query, [category["grid_id"]]).fetchall()
    placed.sort(key=lambda item: item["name"] != "Пепперони")
    items = [{"id": item["id"], "size": SIZES.get(item["name"], "1x1")} for item in placed]
    for place, promo in PROMOS[category["name"]].items():
        fields = {name: text for name, text in promo.items() if name != "scene"}
        items.insert(place, fields | {"image_id": pictures[promo["scene"]]})
    _save(db, "grid", category["grid_id"], {"items": items})


def _by_name(db: Session, table: str) -> dict[str, Fields]:
    query = sql.SQL("select * from {}").format(sql.Identifier("catalog", table))
    return {row["name"]: row for row in db.execute(query)}


def _save(db: Session, table: str, id: int, fields: Fields) -> None:
    query = sql.SQL("select {}(id, version, %s) from {} where id = %s").format(
        sql.Identifier("catalog", f"save_{table}"), sql.Identifier("catalog", table)
    )
    db.execute(query, [Jsonb(fields), id])
