import type { ApiError } from "@/api/http";
import type { Problem } from "@/api/types";

import { useFormats } from "./formats";
import { defineTexts, language } from "./language";

const useTexts = defineTexts({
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

  NO_SMS_PROVIDER: [
    "Signing in is not available: this site has no SMS provider yet.",
    "Вход недоступен: на сайте ещё не подключена отправка SMS.",
  ],
  INVALID_PHONE: [
    "Type a mobile number, such as +7\u00a0912\u00a0345\u201167\u201189.",
    "Введите мобильный номер, например +7\u00a0912\u00a0345\u201167\u201189.",
  ],
  PHONE_NOT_SERVED: ["We cannot send codes to this country.", "Мы не отправляем коды в эту страну."],
  WRONG_CODE: [
    "Wrong code. Attempts left: {attempts_left}.",
    "Неверный код. Осталось попыток: {attempts_left}.",
  ],
  lastAttempt: [
    "Wrong code, and that was the last attempt. Ask for a new one.",
    "Неверный код, попыток больше нет. Запросите новый.",
  ],
  CODE_EXPIRED: ["The code no longer works. Ask for a new one.", "Код больше не действует. Запросите новый."],
  CODE_JUST_SENT: ["A code was just sent. Ask again {when}.", "Код только что отправлен. Повторите {when}."],
  SESSION_ENDED: ["Sign in again.", "Войдите ещё раз."],
  TOO_MANY_CODES: [
    "This number has had too many codes. Try again {when}.",
    "На этот номер отправлено слишком много кодов. Повторите {when}.",
  ],
  TOO_MANY_CODES_FROM_ADDRESS: [
    "Too many codes were asked for from your network. Try again {when}.",
    "Из вашей сети запросили слишком много кодов. Повторите {when}.",
  ],
  DAILY_CODES_SPENT: [
    "We cannot send codes just now. Try again {when}.",
    "Сейчас мы не можем отправить код. Повторите {when}.",
  ],
  TOO_MANY_REFRESHES: [
    "The site was opened too many times in a row. Try again {when}.",
    "Сайт открывали слишком много раз подряд. Повторите {when}.",
  ],

  NOT_TAKING_ORDERS: ["The restaurant is not taking orders now.", "Ресторан сейчас не принимает заказы."],
  SERVICE_UNAVAILABLE: [
    "This way of receiving is not offered now.",
    "Этот способ получения сейчас недоступен.",
  ],
  PAYMENT_UNAVAILABLE: ["Choose another way to pay.", "Выберите другой способ оплаты."],
  BELOW_MINIMUM: [
    "The order is too small for a courier. Add to it, or pick it up.",
    "Для доставки заказ слишком мал. Добавьте что-нибудь или выберите самовывоз.",
  ],
  ORDER_TOO_LARGE: [
    "An order holds at most {max_dishes} dishes. For more, call the restaurant.",
    "Блюд в одном заказе может быть не больше {max_dishes}. Для большого заказа позвоните в ресторан.",
  ],
  UNKNOWN_STREET: [
    "The restaurant knows no such street. Type a few of its letters, and pick it from the list.",
    "Ресторан не знает такой улицы. Введите несколько букв и выберите её из подсказок.",
  ],
  AMBIGUOUS_STREET: ["Several streets fit. Choose one.", "Подходит несколько улиц. Выберите нужную."],
  TOO_MANY_OPEN_ORDERS: [
    "You have several orders under way. Wait for one of them.",
    "У вас уже несколько заказов в работе. Дождитесь одного из них.",
  ],
  TOO_MANY_ORDERS: [
    "You have reached the limit of orders for a day.",
    "Вы достигли суточного лимита заказов.",
  ],

  "line UNKNOWN_VARIANT": ["No longer on the menu.", "Этого больше нет в меню."],
  "line SOLD_OUT": ["Sold out.", "Закончилось."],
  "line OUT_OF_HOURS": ["Not sold at this hour.", "В это время не продаётся."],
  "line UNAVAILABLE": ["Cannot be ordered now.", "Сейчас нельзя заказать."],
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
});

/** The API's refusals in the guest's language. Its own messages are English. */
export function useRefusals() {
  const t = useTexts();
  const { after } = useFormats();
  const isEnglish = language.useValue() === "en";
  return {
    ofError(error: ApiError) {
      const details = (error.details ?? {}) as { retry_after?: number; attempts_left?: number };
      if (details.attempts_left === 0) return t("lastAttempt");
      const values = { ...details, when: after(details.retry_after ?? 1) };
      const known = t.code(`${error.code} ${error.field}`) ?? t.code(error.code, values);
      return known ?? ((isEnglish && error.message) || t("other"));
    },
    /** `subject` is the name of the option or group that the problem is about. */
    ofProblem(problem: Problem, subject?: string | null) {
      // Other guests' orders can hold all that is left.
      const code = problem.code === "NOT_ENOUGH_LEFT" && problem.limit === 0 ? "SOLD_OUT" : problem.code;
      const text =
        t.code(`line ${code}`, { limit: problem.limit }) ??
        (isEnglish ? problem.message : t("line UNAVAILABLE"));
      return subject ? `${subject}: ${text.charAt(0).toLowerCase()}${text.slice(1)}` : text;
    },
  };
}
