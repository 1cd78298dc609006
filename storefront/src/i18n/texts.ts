import { defineTexts, type Texts } from "./language";

const common = {
  home: ["Home", "Главная"],
  otherLanguage: ["RU: по-русски", "EN: in English"],
  otherLanguageShort: ["RU", "EN"],
  loading: ["Loading…", "Загрузка…"],
  tryAgain: ["Try again", "Повторить"],
  cancel: ["Cancel", "Отмена"],
  notFound: ["There is no such page", "Такой страницы нет"],
  notFoundHint: [
    "It may have been taken off the menu, or the link is wrong.",
    "Возможно, это убрали из меню, или в ссылке ошибка.",
  ],
  crashed: ["Something went wrong", "Что-то пошло не так"],
  crashedHint: ["The fault is ours. Your cart is safe.", "Это наша ошибка. Корзина сохранилась."],
  preview: ["This is a preview", "Это предпросмотр"],
  previewHint: ["Nobody can sign in or order here.", "Здесь нельзя войти или оформить заказ."],
  toMenu: ["To the menu", "В меню"],
  menu: ["Menu", "Меню"],

  chooseRestaurant: ["Choose a restaurant", "Выберите ресторан"],
  unavailable: ["Not available now", "Сейчас недоступно"],
  notOnline: ["Not sold online", "Онлайн не продаётся"],
  served: ["Served {hours}", "Готовим {hours}"],

  required: ["required", "обязательно"],
  perOrder: ["Up to {count} in an order", "До {count} шт. в заказе"],
  weightPerOrder: ["Up to {amount} in an order", "До {amount} в заказе"],
  more: ["More: {name}", "Больше: {name}"],
  fewer: ["Fewer: {name}", "Меньше: {name}"],
  cart: ["Cart", "Корзина"],
  cartOf: ["Cart: {count}", "Корзина: {count}"],
  emptyCart: ["The cart is empty", "В корзине пусто"],
  emptyCartHint: ["Something tasty is a tap away.", "Самое время выбрать что-нибудь вкусное."],
  total: ["Total", "Итого"],
  mendMarked: ["To go on, change what is marked in red.", "Чтобы продолжить, поправьте отмеченное красным."],
  yourOrder: ["Your order", "Ваш заказ"],
  PICKUP: ["Pickup", "Самовывоз"],
  COURIER: ["Courier", "Доставка"],
  minutes: ["About {count} min.", "Около {count} мин."],
  "address.line1": ["Address", "Адрес"],
  "address.city": ["City", "Город"],
  "address.street": ["Street", "Улица"],
  "address.house": ["House", "Дом"],
  "address.building": ["Building", "Корпус"],
  "address.flat": ["Flat", "Квартира"],
  "address.entrance": ["Entrance", "Подъезд"],
  "address.floor": ["Floor", "Этаж"],
  "address.doorphone": ["Door code", "Домофон"],
  comment: ["Comment", "Комментарий"],
  payment: ["Payment", "Оплата"],
  paymentOnReceipt: ["Payment on receipt", "Оплата при получении"],
  signIn: ["Sign in", "Войти"],
  account: ["Account", "Профиль"],
  suggestions: ["Suggestions", "Подсказки"],
} as const;

export const useTexts = defineTexts(common);

/** For a folder's own `texts.ts`. */
export const withCommonTexts = <Key extends string>(own: Texts<Key>) =>
  defineTexts<Key | keyof typeof common>({ ...common, ...own });
