import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  "line UNKNOWN_VARIANT": ["No longer on the menu.", "Этого больше нет в меню."],
  "line SOLD_OUT": ["Sold out.", "Закончилось."],
  "line OUT_OF_HOURS": ["Not sold at this hour.", "В это время не продаётся."],
  "line NOT_ENOUGH_LEFT": [
    "Only {limit} left for the whole order.",
    "На весь заказ осталось только {limit} шт.",
  ],
  "line ABOVE_MAX_PER_ORDER": [
    "An order holds at most {limit} of these.",
    "В одном заказе — не больше {limit} шт.",
  ],
  "line NOT_SOLD_ALONE": ["Sold only with other dishes.", "Продаётся только вместе с другими блюдами."],
  "line UNKNOWN_OPTION": ["No longer offered with this dish.", "Больше не предлагается к этому блюду."],
  "line OPTION_UNAVAILABLE": ["Sold out.", "Закончилось."],
  "line OPTION_BELOW_MIN": ["Choose at least {limit}.", "Выберите не меньше {limit}."],
  "line OPTION_ABOVE_MAX": ["Choose at most {limit}.", "Выберите не больше {limit}."],
  "line GROUP_BELOW_MIN": ["Choose at least {limit}.", "Выберите не меньше {limit}."],
  "line GROUP_ABOVE_MAX": ["Choose at most {limit}.", "Выберите не больше {limit}."],
};
