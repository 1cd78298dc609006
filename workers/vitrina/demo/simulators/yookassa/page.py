"""The page to which a payment's link leads. It has buttons in place of a card's fields."""

from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from vitrina.demo.simulators.yookassa import payments
from vitrina.demo.simulators.yookassa.gateway import Shops
from vitrina.demo.simulators.yookassa.records import Payment
from vitrina.demo.simulators.yookassa.shop import Shop

LANGUAGES = ("en", "ru")
TEXTS = {
    "title": ("Simulated YooKassa", "Имитация ЮKassa"),
    "note": ("No real money moves here.", "Настоящие деньги здесь не списываются."),
    "bank_card": ("Pay by card", "Оплатить картой"),
    "sberbank": ("Pay with SberPay", "Оплатить через SberPay"),
    "tinkoff_bank": ("Pay with T-Pay", "Оплатить через T-Pay"),
    "sbp": ("Pay by SBP", "Оплатить через СБП"),
    "decline": ("Decline the payment", "Отклонить платёж"),
    "leave": ("Walk away", "Уйти, не заплатив"),
    "back": ("Back to the shop", "Вернуться в магазин"),
    "waiting_for_capture": ("The money is held.", "Деньги заморожены."),
    "succeeded": ("This is paid.", "Платёж прошёл."),
    "canceled": ("This payment is cancelled.", "Платёж отменён."),
    "unknown": ("There is no such payment.", "Такого платежа нет."),
}
STYLE = """
body { margin: 0; background: #eef1f6; color: #14213d; font: 1rem/1.4 system-ui, sans-serif }
main { max-width: 22rem; margin: 2rem auto; padding: 1.5rem; background: #fff; border-radius: 1rem }
h1 { margin: 0; font-size: 1.1rem } p { overflow-wrap: anywhere } strong { font-size: 2rem }
button, a { display: block; box-sizing: border-box; width: 100%; margin-top: .6rem; padding: .8rem;
  border: 0; border-radius: .6rem; font: inherit; text-align: center; cursor: pointer }
button { background: #0b57d0; color: #fff } .decline { background: #fde7e7; color: #a11212 }
a { color: #0b57d0 }
"""


async def show(shops: Shops, request: Request) -> Response:
    found = _find(shops, request)
    locale = found[1].request.confirmation.locale if found else None
    language = int((locale or request.headers.get("accept-language", "ru")).startswith("ru"))
    say = {name: texts[language] for name, texts in TEXTS.items()}
    content = _describe(*found, say) if found else f"<p>{say['unknown']}</p>"
    return HTMLResponse(
        f'<!doctype html><html lang="{LANGUAGES[language]}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{say["title"]}</title><style>{STYLE}</style>'
        f"<main><h1>{say['title']}</h1><p>{say['note']}</p>{content}</main></html>",
        200 if found else 404,
        {"Cache-Control": "no-store"},
    )


async def press(shops: Shops, request: Request) -> Response:
    if found := _find(shops, request):
        shop, payment = found
        button, methods = request.query_params.get("button"), payments.offered_methods(*found)
        for method in methods:
            if button == method:
                payments.pay(shop, payment, method)
                return RedirectResponse(payment.request.confirmation.return_url, 303)
        if button == "decline" and payment.status == "pending":
            payments.decline(shop, payment)
            return RedirectResponse(payment.request.confirmation.return_url, 303)
    return RedirectResponse(request.url.path, 303)


def _find(shops: Shops, request: Request) -> tuple[Shop, Payment] | None:
    shop = shops.known.get(request.path_params["shop_id"])
    if not shop or request.path_params["id"] not in shop.payments:
        return None
    shop.catch_up()
    return shop, shop.payments[request.path_params["id"]]


def _describe(shop: Shop, payment: Payment, say: dict[str, str]) -> str:
    back = escape(payment.request.confirmation.return_url)
    about = f"<p><strong>{payment.amount} ₽</strong><br>{escape(payment.request.description or '')}"
    if payment.status != "pending":
        return f'{about}</p><p>{say[payment.status]}</p><a href="{back}">{say["back"]}</a>'
    buttons = "".join(
        f'<button class="{name}" formaction="?button={name}">{say[name]}</button>'
        for name in [*payments.offered_methods(shop, payment), "decline"]
    )
    return f'{about}</p><form method="post">{buttons}</form><a href="{back}">{say["leave"]}</a>'
