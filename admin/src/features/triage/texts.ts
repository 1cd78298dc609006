import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["New in iiko", "Новое в iiko"],
  lead: [
    "Nothing that iiko adds reaches the site by itself. Accept what guests should see, and ignore the rest.",
    "Новые позиции iiko сами на сайт не попадают. Примите то, что должны видеть гости, а остальное пропустите.",
  ],
  dishes: ["Dishes", "Блюда"],
  modifiers: ["Modifiers", "Модификаторы"],
  showAll: ["Show all suggestions", "Показать все предложения"],
  ignored: ["Ignored", "Пропущенные"],
  dish: ["Dish and ingredients", "Блюдо и состав"],
  DISH: ["Dish", "Блюдо"],
  MODIFIER: ["Modifier", "Модификатор"],
  role: ["Type", "Тип"],
  sizes: ["Sizes and prices", "Размеры и цены"],
  price: ["Price", "Цена"],
  sku: ["SKU {sku}", "Арт. {sku}"],
  category: ["iiko category", "Категория iiko"],
  accountingGroup: ["Accounting group", "Учётная группа"],
  modifierGroup: ["Group in iiko", "Группа в iiko"],
  searchDishes: ["Name, SKU or ingredient", "Название, артикул или состав"],
  searchItems: ["Name or SKU", "Название или артикул"],
  energy: ["{n, number} kcal", "{n, number} ккал"],
  proteins: ["protein {n, number}", "белки {n, number}"],
  fats: ["fat {n, number}", "жиры {n, number}"],
  carbs: ["carbs {n, number}", "углеводы {n, number}"],

  kind: ["Suggestion", "Предложение"],
  PRODUCT: ["New product", "Новый товар"],
  VARIANT: ["New size", "Новый размер"],
  OPTION: ["New option", "Новая опция"],
  ALIAS: ["Already in the catalog", "Уже есть в каталоге"],
  REPLACEMENT: ["Re-created", "Создано заново"],
  VARIANT_of: ["Add to", "Добавить в"],
  ALIAS_of: ["Sell as", "Продавать как"],
  REPLACEMENT_of: ["Rebind", "Перепривязать"],

  suggested: [
    "{n, plural, one {# suggestion} other {# suggestions}}",
    "{n, plural, one {# предложение} few {# предложения} other {# предложений}}",
  ],
  matching: [
    "{n, plural, one {# suggestion matches} other {# suggestions match}} the filters",
    "По этим условиям {n, plural, one {# предложение} few {# предложения} other {# предложений}}",
  ],
  accept: ["Accept", "Принять"],
  acceptTicked: ["Accept selected", "Принять выбранные"],
  acceptAll: ["Accept all", "Принять все"],
  acceptTitle: [
    "Accept {n, plural, one {# suggestion} other {# suggestions}}?",
    "Принять {n, plural, one {# предложение} few {# предложения} other {# предложений}}?",
  ],
  acceptText: [
    "This covers every page of the list. New products start as drafts. Sizes and options that join a published product can go on sale at once.",
    "Будут приняты все страницы списка. Новые товары станут черновиками. Размеры и опции опубликованных товаров могут сразу появиться в продаже.",
  ],
  acceptRebinds: [
    "{n, plural, one {One of them rebinds} other {# of them rebind}} what is already in the catalog.",
    "Перепривязок того, что уже есть в каталоге: {n, number}.",
  ],
  outcome: [
    "{n, plural, one {# suggestion} other {# suggestions}} accepted",
    "Принято {n, plural, one {# предложение} few {# предложения} other {# предложений}}",
  ],
  outcomeDrafts: [
    "Guests see a draft once you have finished and published it.",
    "Гости увидят черновик, когда вы его оформите и опубликуете.",
  ],
  closeOutcome: ["Close this message", "Закрыть сообщение"],
  allDrafts: ["All drafts", "Все черновики"],
  toOptions: ["Options", "Опции"],

  ignore: ["Ignore", "Пропустить"],
  ignoreTicked: ["Ignore selected", "Пропустить выбранные"],
  ignoreAll: ["Ignore all", "Пропустить все"],
  ignoreTitle: [
    "Ignore {n, plural, =1 {“{name}”} other {# suggestions}}",
    "Пропустить {n, plural, =1 {«{name}»} one {# предложение} few {# предложения} other {# предложений}}",
  ],
  ignoreText: [
    "What you ignore stays off the site and is not suggested again, until you put it back.",
    "Пропущенное не попадёт на сайт и не будет предлагаться снова, пока вы его не вернёте.",
  ],
  note: ["Note", "Заметка"],
  nowIgnored: ["Moved to Ignored", "Перенесено в пропущенные"],
  ignoredAt: ["Ignored", "Пропущено"],
  putBack: ["Put back", "Вернуть"],
  putBackTicked: ["Put back selected", "Вернуть выбранные"],
  nowNew: ["Back among the new", "Снова среди новых"],

  nothingNew: ["Nothing is waiting", "Всё разобрано"],
  noDishes: [
    "A dish added in iiko appears here after the next sync.",
    "Блюдо, добавленное в iiko, появится здесь после следующей синхронизации.",
  ],
  noModifiers: [
    "An accepted product brings its modifiers with it. Any others wait here.",
    "Модификаторы принимаются вместе с товаром. Остальные будут ждать здесь.",
  ],
  noneIgnored: ["Nothing is ignored", "Пропущенных нет"],
  noneIgnoredText: [
    "Ignore what is not for the site, such as cutlery or staff meals.",
    "Пропускайте то, что не нужно на сайте: например, приборы или питание персонала.",
  ],
});
