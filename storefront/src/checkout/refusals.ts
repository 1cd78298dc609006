import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  NOT_TAKING_ORDERS: ["The restaurant is not taking orders now.", "Ресторан сейчас не принимает заказы."],
  OVERLOADED: [
    "There are too many orders right now. Yours was not placed. Try again in a minute.",
    "Сейчас слишком много заказов. Ваш заказ не оформлен. Повторите через минуту.",
  ],
  SERVICE_UNAVAILABLE: [
    "This way of receiving is not offered now.",
    "Этот способ получения сейчас недоступен.",
  ],
  PAYMENT_UNAVAILABLE: ["Choose another way to pay.", "Выберите другой способ оплаты."],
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
};
