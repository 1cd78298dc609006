import type { Texts } from "@/i18n/language";

/** Their limits come with a unit. */
export const refusals: Texts = {
  "weighed QUANTITY_BELOW_MIN": ["Order at least {limit}.", "Закажите не меньше {limit}."],
  "weighed QUANTITY_OFF_STEP": [
    "It is sold in steps of {limit}. Change the amount.",
    "Продаётся с шагом {limit}. Измените количество.",
  ],
  "weighed NOT_ENOUGH_LEFT": [
    "Only {limit} left for the whole order.",
    "На весь заказ осталось только {limit}.",
  ],
  "weighed ABOVE_MAX_PER_ORDER": ["An order holds at most {limit}.", "В одном заказе — не больше {limit}."],
  "line INVALID_VALUE": ["Change the amount.", "Измените количество."],
};
