import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  CARD: ["Card or bank app", "Карта, SberPay, T-Pay"],
  SBP: ["SBP", "СБП"],
  online: ["online", "онлайн"],
  onReceipt: ["on receipt", "при получении"],
  "about CARD": [
    "A card, SberPay or T-Pay, on YooKassa’s page. The money is held, and charged once the restaurant has the order.",
    "Оплата на странице ЮKassa. Деньги замораживаются и списываются, когда ресторан получит заказ.",
  ],
  "about SBP": [
    "You pay at once in your bank’s app. If the order does not go through, the money is refunded.",
    "Оплата сразу, в приложении вашего банка. Если заказ не пройдёт, деньги вернутся.",
  ],
  awaiting: ["Waiting for payment", "Ждёт оплаты"],
  "awaiting PREPARING": ["Preparing the payment page…", "Готовим страницу оплаты…"],
  "awaiting PENDING": [
    "No payment has reached us yet. If you have just paid, it will show here in a few seconds.",
    "Оплата к нам пока не поступила. Если вы только что заплатили, она появится здесь через несколько секунд.",
  ],
  declined: ["The payment was declined.", "Платёж отклонён."],
  "reason not_created": ["The payment page could not be opened.", "Не удалось открыть страницу оплаты."],
  "reason insufficient_funds": ["There was not enough money.", "Не хватило денег на счёте."],
  "reason card_expired": ["The card has expired.", "Срок действия карты истёк."],
  "reason 3d_secure_failed": [
    "The payment was not confirmed with the bank.",
    "Платёж не подтверждён в банке.",
  ],
  "reason payment_method_limit_exceeded": ["The card is over its limit.", "Превышен лимит по карте."],
  notCharged: [
    "Nothing was charged. Try again, or choose another way to pay.",
    "Деньги не списаны. Попробуйте ещё раз или выберите другой способ.",
  ],
  pay: ["Pay {total}", "Оплатить {total}"],
  payOnReceipt: ["Order, and pay on receipt", "Заказать с оплатой при получении"],
  payBy: [
    "The kitchen does not have the order yet. It is kept for you until {moment}.",
    "Кухня заказ ещё не получила. Оплатить его можно до {moment}.",
  ],
  "money HELD": [
    "{amount} is held by your bank, and has not been charged yet.",
    "Банк заморозил {amount}. Эти деньги пока не списаны.",
  ],
  "money PAID": ["Paid online: {amount}.", "Оплачено онлайн: {amount}."],
  "money RELEASING": [
    "{amount} is held by your bank. It will not be charged, and we are releasing it.",
    "Банк заморозил {amount}. Списания не будет: мы снимаем заморозку.",
  ],
  "money RELEASED": [
    "The hold of {amount} is released, and was not charged. Your bank may take a few days to show it.",
    "Заморозка {amount} снята, списания не было. Банк может показать это через несколько дней.",
  ],
  "money REFUNDING": [
    "You paid {amount} online, and a refund is under way.",
    "Вы заплатили {amount} онлайн. Оформляем возврат.",
  ],
  "money REFUND_DELAYED": [
    "You paid {amount} online, and its refund has not gone through yet. The restaurant owes it to you. Ask it if you cannot wait.",
    "Вы заплатили {amount} онлайн, но возврат пока не прошёл. Ресторан должен вернуть эти деньги. Если ждать некогда, свяжитесь с ним.",
  ],
  "money REFUNDED": [
    "{refunded} has been refunded. Your bank may take a few days to show it.",
    "Мы вернули {refunded}. Банк может зачислить деньги через несколько дней.",
  ],
  "money PARTLY_REFUNDED": [
    "Paid online: {amount}, of which {refunded} has been refunded.",
    "Оплачено онлайн: {amount}, из них возвращено {refunded}.",
  ],
  test: ["This is a test payment, with no real money.", "Это тестовый платёж, без настоящих денег."],
  stillOnReceipt: ["The order itself is paid on receipt.", "Сам заказ оплачивается при получении."],
});
