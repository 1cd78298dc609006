import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["Labels", "Справочники"],
  tags: ["Tags", "Теги"],
  badges: ["Badges", "Бейджи"],
  axes: ["Variant axes", "Оси вариантов"],
  attributes: ["Attributes", "Характеристики"],
  "tags.lead": [
    "Words that guests can filter the menu by, such as Spicy.",
    "Слова, по которым гости фильтруют меню, например «Острое».",
  ],
  "badges.lead": [
    "Marks on a product’s card, such as New, in the order given here.",
    "Отметки на карточке товара, например «Новинка», в заданном здесь порядке.",
  ],
  "axes.lead": [
    "What a product’s variants differ by, such as Size: 25 cm, 30 cm.",
    "Чем различаются варианты товара, например «Размер»: 25 см, 30 см.",
  ],
  "attributes.lead": [
    "Facts about a product, such as Cuisine: Italian.",
    "Сведения о товаре, например «Кухня»: итальянская.",
  ],
  "tags.add": ["Add a tag", "Добавить тег"],
  "badges.add": ["Add a badge", "Добавить бейдж"],
  "axes.add": ["Add an axis", "Добавить ось"],
  "attributes.add": ["Add an attribute", "Добавить характеристику"],
  "axis_values.add": ["Add a value", "Добавить значение"],
  "attribute_values.add": ["Add a value", "Добавить значение"],
  empty: ["Nothing here yet", "Здесь пока пусто"],
  short_name: ["Short name", "Короткое название"],
  slug: ["Address on the site", "Адрес на сайте"],
  code: ["Code for developers", "Код для разработчиков"],
  madeFromName: ["Made from the name if left blank.", "Если не заполнить, составится из названия."],
  color: ["Colour", "Цвет"],
  image_id: ["Icon", "Значок"],
  is_active: ["Shown on the site", "Показывать на сайте"],
  inUse: ["Can be chosen for more variants", "Можно выбирать для новых вариантов"],
  off: ["Off", "Выключен"],
  ui_type: ["Shown as", "Вид на сайте"],
  SEGMENTED: ["A row of buttons", "Ряд кнопок"],
  SELECT: ["A drop-down list", "Выпадающий список"],
  TILES: ["Tiles", "Плитки"],
  view: ["View {name}", "Посмотреть: {name}"],
  deleteUsed: [
    "{n, plural, =0 {No product has it.} one {# product has it.} other {# products have it.}}",
    "{n, plural, =0 {В товарах не используется.} one {Используется в # товаре.} other {Используется в # товарах.}}",
  ],
  deleteOwner: [
    "Its values go with it.",
    "Все значения тоже будут удалены.",
  ],
});
