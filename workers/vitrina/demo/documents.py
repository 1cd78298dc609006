"""The sample chain's legal texts. They show where each appears, and are no model for a real one."""

from vitrina.database.sessions import Session

NOTE = "Это образец для демонстрации. Настоящий текст должен проверить юрист."
TEXTS = {
    "OFFER": """\
1. Продавец предлагает купить блюда из меню выбранного ресторана по указанным на сайте ценам.

2. Договор заключён, когда ресторан принял заказ. Сумма заказа известна до его оформления.

3. Товары 18+ выдаются по документу. Алкоголь на сайте не продаётся.""",
    "PRIVACY_POLICY": """\
1. Мы храним телефон, имя, адреса и заказы гостя, чтобы принимать и доставлять заказы.

2. Эти данные получают ресторан и сервисы, которые отправляют SMS и принимают оплату.

3. Гость может удалить аккаунт в профиле.""",
    "CONSENT": """\
Я соглашаюсь на обработку моего телефона, имени и адреса для входа на сайт и выполнения заказов.

Согласие действует, пока я не удалю аккаунт.""",
    "ADVERTISING_CONSENT": """\
Я соглашаюсь получать сообщения о новинках и акциях по SMS и электронной почте.

Отказаться от них можно в профиле.""",
}
# CONSENT stays a draft, so that a client with no consent box can sign in to the demo.
PUBLISHED = ["OFFER", "PRIVACY_POLICY", "ADVERTISING_CONSENT"]


def write(db: Session) -> None:
    for kind, text in TEXTS.items():
        db.execute("select customer.save_draft(%s, 0, %s)", [kind, f"{NOTE}\n\n{text}"])
    for kind in PUBLISHED:
        db.execute("select customer.publish_draft(%s, 1)", [kind])
