import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  CHANGE_TOO_SMALL: ["That is less than the total.", "Это меньше суммы заказа."],
  "INVALID_VALUE change_from": ["There is no change from so much.", "С такой суммы сдачи не будет."],
};
