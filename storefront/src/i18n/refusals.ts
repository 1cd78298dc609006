import type { ApiError } from "@/api/http";
import type { Attempts, Problem, Unit, Wait } from "@/api/types";
import { useWeights } from "@/weight/useWeights";

import { useFormats } from "./formats";
import { defineTexts, language, type Texts } from "./language";

/** Each folder words the codes of its own calls, in a `refusals.ts`. */
const ofFolders = import.meta.glob<Texts>("../*/refusals.ts", { eager: true, import: "refusals" });

const useTexts = defineTexts({
  ...Object.fromEntries(Object.values(ofFolders).flatMap((texts) => Object.entries(texts))),
  other: ["Something went wrong. Try again.", "Что-то пошло не так. Попробуйте ещё раз."],
  NO_REPLY: ["No connection. Check the network and try again.", "Нет связи. Проверьте сеть и повторите."],
  UNAVAILABLE: [
    "We are briefly away. Try again shortly.",
    "Сервис ненадолго недоступен. Повторите чуть позже.",
  ],
  RATE_LIMITED: [
    "Too many requests. Try again in a second.",
    "Слишком много запросов. Повторите через секунду.",
  ],
  UNKNOWN_RESTAURANT: ["This restaurant is not open.", "Этот ресторан не работает."],
  REQUIRED: ["Fill this in.", "Заполните это поле."],
  TOO_LONG: ["This is too long.", "Слишком длинно."],
  INVALID_VALUE: ["Check this field.", "Проверьте это поле."],
  "INVALID_VALUE code": ["A code has six digits.", "В коде шесть цифр."],
  "INVALID_VALUE email": ["That is not an e-mail address.", "Это не адрес эл. почты."],
  "INVALID_VALUE birthday": ["Give a date between 1900 and today.", "Укажите дату от 1900 года до сегодня."],
  UNKNOWN_FIELD: [
    "The form has changed. Check it and try again.",
    "Форма изменилась. Проверьте её и повторите.",
  ],
  EMPTY_CART: ["The cart is empty.", "В корзине пусто."],
  CART_TOO_LARGE: [
    "A cart holds up to 100 lines, each with up to 50 options.",
    "В корзине может быть до 100 позиций, в каждой — до 50 добавок.",
  ],
  lastAttempt: [
    "Wrong code, and that was the last attempt. Ask for a new one.",
    "Неверный код, попыток больше нет. Запросите новый.",
  ],
  "line UNAVAILABLE": ["Cannot be ordered now.", "Сейчас нельзя заказать."],
});

/** The API's refusals in the guest's language. Its own messages are English. */
export function useRefusals() {
  const t = useTexts();
  const { after } = useFormats();
  const { amount } = useWeights();
  const isEnglish = language.useValue() === "en";
  return {
    ofError(error: ApiError) {
      const details = (error.details ?? {}) as Partial<Wait & Attempts>;
      if (details.attempts_left === 0) return t("lastAttempt");
      const values = { ...details, when: after(details.retry_after ?? 1) };
      const known = t.code(`${error.code} ${error.field}`) ?? t.code(error.code, values);
      return known ?? ((isEnglish && error.message) || t("other"));
    },
    /** `subject` is the name of the option or group that the problem is about, and `unit` its line's. */
    ofProblem(problem: Problem, subject?: string | null, unit?: Unit) {
      // Other guests' orders can hold all that is left.
      const code = problem.code === "NOT_ENOUGH_LEFT" && problem.limit === 0 ? "SOLD_OUT" : problem.code;
      const weight = unit && !problem.option_id && amount(problem.limit ?? 0, unit);
      const text =
        (weight ? t.code(`weighed ${code}`, { limit: weight }) : undefined) ??
        t.code(`line ${code}`, { limit: problem.limit }) ??
        (isEnglish ? problem.message : t("line UNAVAILABLE"));
      return subject ? `${subject}: ${text.charAt(0).toLowerCase()}${text.slice(1)}` : text;
    },
  };
}
