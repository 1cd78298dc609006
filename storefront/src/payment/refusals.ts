import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  NOT_AWAITING_PAYMENT: ["The order no longer waits for payment.", "Заказ больше не ждёт оплаты."],
  TOO_MANY_PAYMENTS: [
    "That was the last attempt to pay online. Pay on receipt, or order again.",
    "Попытки оплатить онлайн закончились. Выберите оплату при получении или закажите заново.",
  ],
};
