import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  CONSENT_REQUIRED: [
    "To go on, tick the consent to the processing of your data.",
    "Чтобы продолжить, отметьте согласие на обработку данных.",
  ],
  CONSENT_OUTDATED: [
    "The text of the consent has changed. Read it, and tick the box again.",
    "Текст согласия изменился. Прочитайте его и поставьте отметку ещё раз.",
  ],
  AGE_NOT_CONFIRMED: [
    "The order holds something for adults only. Confirm that you are 18.",
    "В заказе есть товар 18+. Подтвердите, что вам есть 18 лет.",
  ],
  TOO_MANY_ATTEMPTS: ["Too many attempts. Try again later.", "Слишком много попыток. Повторите позже."],
  "line ALCOHOL": ["Alcohol cannot be ordered online.", "Алкоголь нельзя заказать онлайн."],
};
