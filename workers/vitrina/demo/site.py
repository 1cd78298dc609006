"""The sample chain's slogan, contacts and plain pages."""

from psycopg.types.json import Jsonb

from vitrina.database.sessions import Session

SETTINGS = {
    "site_slogan": "Прямо из печи",
    "site_description": "Пицца, закуски и десерты. Доставка и самовывоз.",
    "site_email": "hello@pizza.example",
}
PAGES = {
    "Условия доставки": """\
Привезём заказ горячим. Введите адрес на главной странице, и сайт покажет стоимость и время.

Заказ можно забрать и самому в любом из ресторанов.""",
    "О нас": "Это пример витрины. Сеть вымышлена, а цены и стоп-лист приходят из симулятора iiko.",
}


def write(db: Session) -> None:
    for key, value in SETTINGS.items():
        db.execute("select platform.set_setting(%s, %s)", [key, value])
    for name, text in PAGES.items():
        fields = Jsonb({"name": name, "text": text})
        db.execute("select catalog.save_row('catalog.site_page', null, null, %s)", [fields])
