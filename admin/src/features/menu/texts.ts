import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["Menu", "Меню"],
  lead: [
    "What the site sells here, at your iiko’s prices. Open a product to hide it, or to see why it is not on sale.",
    "Что продаётся на сайте по ценам вашего iiko. Откройте товар, чтобы скрыть его или узнать, почему его нет.",
  ],
  search: ["Product", "Товар"],
  category: ["Category", "Категория"],
  only: ["Show only", "Показать только"],
  onSale: ["On sale", "В продаже"],
  heldBack: ["Not on sale", "Не продаётся"],
  hidden: ["Hidden", "Скрытые"],
  empty: ["Nothing is published yet", "Пока ничего не опубликовано"],
  emptyText: [
    "Products appear here when head office publishes them.",
    "Товары появятся здесь, когда их опубликует головной офис.",
  ],
  noRestaurant: ["You have no restaurant yet", "У вас пока нет ресторанов"],
  noRestaurantText: [
    "Restaurants arrive from iiko once a legal entity has its key.",
    "Рестораны загрузятся из iiko, когда у юрлица появится ключ.",
  ],
  mayNotSee: ["Your role does not let you see restaurants", "Ваша роль не позволяет видеть рестораны"],

  RESTAURANT_OFF: ["Restaurant is off", "Ресторан выключен"],
  ALCOHOL: ["Alcohol: only shown", "Алкоголь: только показ"],
  SECRET: ["Only by its link", "Только по ссылке"],
  UNPLACED: ["In no category", "Нет в категориях"],
  HIDDEN_HERE: ["Hidden", "Скрыт"],
  NEVER_IMPORTED: ["Not in your iiko", "Нет в вашем iiko"],
  HIDDEN_IN_IIKO: ["Hidden in iiko", "Скрыт в iiko"],
  MISSING_TOO_LONG: ["Gone from iiko", "Пропал из iiko"],
  INVALID_TOO_LONG: ["Error in iiko", "Ошибка в iiko"],
  REJECTED_BY_IIKO: ["The till refused it", "Касса отклонила заказ"],
  OUT_OF_HOURS: ["Outside its hours", "Не время продажи"],
  OUT_OF_IIKO_HOURS: ["Outside iiko’s schedule", "Вне расписания iiko"],
  NEVER_IN_IIKO_HOURS: ["Hours never meet iiko’s", "Расписание не сходится с iiko"],
  STOPPED: ["On the stop list", "В стоп-листе"],
  REQUIRED_GROUP_EMPTY: ["Required choice is empty", "Нет обязательной опции"],
});
