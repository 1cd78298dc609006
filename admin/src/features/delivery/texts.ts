import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["Delivery: {name}", "Доставка: {name}"],
  zones: ["Zones", "Зоны"],
  zonesLead: [
    "They are drawn and changed in iiko, and arrive here within an hour while ordering is on.",
    "Их рисуют и меняют в iiko. Пока приём заказов включён, изменения приходят сюда в течение часа.",
  ],
  noZones: [
    "No zone is drawn in iiko, so a guest’s address cannot lead to this restaurant. A guest who picks it types an address, and iiko decides.",
    "В iiko нет зон на карте, поэтому по адресу гость этот ресторан не найдёт. Выбрав его сам, гость вводит адрес, и решение принимает iiko.",
  ],
  noRules: [
    "iiko has given no delivery restrictions for this terminal group.",
    "iiko не передала ограничений доставки для этой группы терминалов.",
  ],
  map: ["The delivery zones around the restaurant", "Зоны доставки вокруг ресторана"],
  mapHint: [
    "The square is the restaurant. Press anywhere to try that point.",
    "Квадрат — это ресторан. Нажмите на любое место, чтобы проверить доставку туда.",
  ],
  kilometres: ["{n} km", "{n} км"],
  anyZone: ["Any address", "Любой адрес"],
  byStreets: [
    "It is not wholly drawn, so iiko decides on each address.",
    "Зона задана не только контуром, поэтому каждый адрес проверяет iiko.",
  ],
  from: ["From {sum}", "От {sum}"],
  anySum: ["Any sum", "Любая сумма"],
  minutes: ["{n} min", "{n} мин"],
  never: ["On no day", "Ни в один из дней"],
  free: ["Free", "Бесплатно"],
  noPrice: ["No price", "Нет цены"],

  fees: ["Delivery fees", "Плата за доставку"],
  unlisted: ["A fee that is not in iiko’s menu", "Услуга, которой нет в меню iiko"],
  needsPrice: ["Needs a price", "Нужна цена"],
  FROM_MENU: ["The price is from iiko’s menu.", "Цена из меню iiko."],
  NONE: [
    "iiko’s menu gives no price, so the zones that charge it get no couriers.",
    "В меню iiko нет цены, поэтому в зоны с этой платой курьеры не ездят.",
  ],
  ZERO: [
    "It costs nothing in iiko, so guests do not pay it.",
    "В iiko цена нулевая, поэтому гости её не платят.",
  ],
  OPEN: [
    "Its price is open in iiko, so guests pay what the menu shows.",
    "В iiko свободная цена, поэтому гости платят столько, сколько указано в меню.",
  ],
  staffPrice: [
    "The price was entered here. It holds until iiko’s menu has a fixed one.",
    "Цена введена здесь. Она действует, пока в меню iiko нет фиксированной.",
  ],
  enterPrice: ["Enter a price", "Ввести цену"],
  changePrice: ["Change the price", "Изменить цену"],
  price: ["Price", "Цена"],
  priceHint: [
    "0 makes delivery free, and a blank takes the price away.",
    "0 — бесплатная доставка. Пустое поле убирает цену.",
  ],
  forAll: [
    "In all my restaurants where iiko does not price it",
    "Во всех моих ресторанах, где у неё нет цены в iiko",
  ],

  try: ["Try an address", "Проверить адрес"],
  tryLead: ["See what a guest would be told now.", "Что сейчас увидел бы гость."],
  city: ["City", "Город"],
  street: ["Street", "Улица"],
  house: ["House", "Дом"],
  subtotal: ["Price of the dishes", "Стоимость блюд"],
  ask: ["Try", "Проверить"],
  DELIVERS: ["Delivers", "Доставляет"],
  UNCONFIRMED: ["Not confirmed", "Не подтверждено"],
  OUTSIDE_ZONE: ["Outside the zones", "Вне зон доставки"],
  BELOW_MINIMUM: ["Below the minimum", "Меньше минимальной суммы"],
  NO_DELIVERY_NOW: ["Not at this hour", "Не в это время"],
  DELIVERY_SETUP: ["Check the zones and fees", "Проверьте зоны и цены"],
  zone: ["Zone", "Зона"],
  fee: ["Fee", "Стоимость доставки"],
  minimum: ["Minimum", "Минимальная сумма"],
  time: ["Time", "Время"],
  point: ["Coordinates", "Координаты"],
  byIiko: ["iiko was asked, and has answered.", "Это ответ iiko."],
  byRules: [
    "iiko gave no answer, so this is by the imported zones alone.",
    "Ответа от iiko нет, поэтому расчёт сделан только по загруженным зонам.",
  ],
  iikoSaid: ["iiko said: {words}", "Ответ iiko: {words}"],
});
