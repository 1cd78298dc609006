import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  UNKNOWN_PROMO_CODE: ["There is no such promo code.", "Такого промокода нет."],
  TOO_MANY_PROMO_CODES: [
    "Too many wrong codes. Try again {when}.",
    "Слишком много неверных промокодов. Повторите {when}.",
  ],
  PROMO_CODE_REFUSED: [
    "The promo code no longer applies. Check the new total, and place the order again.",
    "Промокод больше не действует. Проверьте новую сумму и оформите заказ ещё раз.",
  ],
};
