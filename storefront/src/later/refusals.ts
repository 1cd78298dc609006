import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  SLOT_UNAVAILABLE: ["Choose another time for the order.", "Выберите другое время заказа."],
  SLOT_FULL: [
    "The kitchen is full at that time. Choose another.",
    "На это время кухня занята. Выберите другое.",
  ],
  TOO_MANY_PREORDERS: [
    "You have as many orders for later as we take. Wait for one, or cancel it.",
    "У вас уже много заказов ко времени. Дождитесь одного из них или отмените его.",
  ],
};
