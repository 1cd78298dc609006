import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["To mend in iiko", "Поправить в iiko"],
  lead: [
    "What looks wrong in iiko's data. It stops no sale. Mend it in iiko, and it leaves this list with the next import.",
    "Что в данных iiko похоже на ошибку. Продажам это не мешает. Поправьте в iiko, и после следующей загрузки строка исчезнет.",
  ],
  mistakes: ["Looks wrong", "Похоже на ошибку"],
  search: ["Name or SKU", "Название или артикул"],
  kind: ["What is wrong", "Что не так"],
  dish: ["Dish in iiko", "Блюдо в iiko"],
  sku: ["SKU {sku}", "арт. {sku}"],
  places: ["{first} and {n} more", "{first} и ещё {n}"],
  noMistakes: ["Nothing looks wrong", "Ошибок не видно"],
  noMistakesText: [
    "Weights, sizes and names are checked whenever a menu changes in iiko.",
    "Вес, размеры и названия проверяются при каждом изменении меню в iiko.",
  ],
  noneLacking: ["No dish lacks nutrition", "Блюд без КБЖУ нет"],
  DUPLICATE_NAME: ["Two dishes of one name", "Разные блюда с одним названием"],
  LARGER_IS_CHEAPER: ["A larger size costs less", "Больший размер стоит дешевле"],
  SAME_WEIGHT: ["Two sizes of one weight", "У разных размеров один вес"],
  WEIGHT_MISMATCH: ["The weight contradicts the size", "Вес противоречит размеру"],
  NO_NUTRITION: ["No nutrition", "Нет КБЖУ"],
});
