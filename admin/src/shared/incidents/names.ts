/** The types of incident, to spread into `defineTexts`. */
export const INCIDENT_NAMES = {
  POSSIBLE_REPLACEMENT: ["Looks re-created", "Похоже, создано заново"],
  ITEM_MISSING: ["Gone from iiko", "Пропало из iiko"],
  SIZE_MISSING: ["Size gone from iiko", "Размер пропал из iiko"],
  PRICE_GONE: ["No price", "Нет цены"],
  ORDER_REJECTED: ["An order was refused", "Заказ отклонён"],
  REQUIRED_GROUP_EMPTY: ["Required choice is empty", "Не из чего выбрать"],
  PRICE_JUMP: ["Price jumped", "Скачок цены"],
  PRICE_CONFLICT: ["Two prices", "Две цены"],
  ITEM_INVALID: ["Error in iiko", "Ошибка в iiko"],
  DESCRIPTION_CHANGED: ["New description in iiko", "Новое описание в iiko"],
  NAME_CHANGED: ["Renamed in iiko", "Новое название в iiko"],
  ITEM_RESTORED: ["Back in iiko", "Вернулось в iiko"],
} as const;

/** How an incident ended. `IGNORED` is left to the page, as triage has that code too. */
export const RESOLUTIONS = {
  ITEM_RETURNED: ["It came back in iiko", "Позиция вернулась в iiko"],
  CAUSE_GONE: ["The cause has gone", "Причина исчезла"],
  VARIANT_DISABLED: ["The variant was turned off", "Вариант выключен"],
  OPTION_DISABLED: ["The option was turned off", "Опция выключена"],
  PRODUCT_UNPUBLISHED: ["The product was unpublished", "Товар снят с публикации"],
  REBOUND: ["Rebound", "Перепривязано"],
  PUT_BACK_ON_SALE: ["Put back on sale", "Возвращено в продажу"],
  TEXT_REVISED: ["The text was revised", "Текст обновлён"],
  NAME_ACCEPTED: ["The new name was accepted", "Принято новое название"],
} as const;
