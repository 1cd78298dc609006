import { defineTexts } from "@/i18n/texts";

export const useOpeningTexts = defineTexts({
  open: ["Open", "Открыть"],
  openTitle: ["Open “{name}”", "Открыть ресторан «{name}»"],
  openText: [
    "The restaurant appears on the site, and its menu and stop list start following iiko.",
    "Ресторан появится на сайте, а его меню и стоп-лист начнут обновляться из iiko.",
  ],
  opened: ["The restaurant is open", "Ресторан открыт"],
  menu: ["Menu in iiko", "Меню в iiko"],
  terminalGroup: ["Terminal group", "Группа терминалов"],
  terminalGroupHint: ["Its stop list applies on the site.", "На сайте действует её стоп-лист."],
  asleep: ["{name} (asleep)", "{name} (в спящем режиме)"],
  noChoice: [
    "iiko lists none for this restaurant. Attach one to the key in iikoWeb, and refresh.",
    "В iiko для этого ресторана ничего нет. Настройте доступ ключа в iikoWeb и обновите списки.",
  ],
  refresh: ["Refresh from iiko", "Обновить из iiko"],
  refreshing: [
    "Asking iiko for its restaurants, menus and terminal groups",
    "Запрашиваем у iiko рестораны, меню и группы терминалов",
  ],
  draft: ["Draft the catalog", "Создать черновики"],
  drafted: [
    "Drafted {products, plural, one {# product} other {# products}}, {categories, plural, one {# category} other {# categories}} and {options, plural, one {# option} other {# options}}",
    "Создано товаров: {products, number}, категорий: {categories, number}, опций: {options, number}",
  ],
  leftForReview: [
    "{n, plural, one {# item looks} other {# items look}} re-created: decide under “New in iiko”",
    "Похожи на пересозданные и ждут решения в разделе новинок iiko: {n, number}",
  ],
  publish: ["Publish the drafts", "Опубликовать черновики"],
  awaitingPictures: [
    "Copying pictures: {done, number} of {total, number}",
    "Копируем фото: {done, number} из {total, number}",
  ],
  publishQuestion: ["Publish the drafts?", "Опубликовать черновики?"],
  publishText: [
    "Each new draft of this restaurant’s dishes that passes the checklist goes on the site, in every restaurant that has it.",
    "Все новые черновики блюд этого ресторана, прошедшие проверку, появятся на сайте во всех ресторанах, где они есть.",
  ],
  published: [
    "Published {n, plural, one {# product} other {# products}}",
    "Опубликовано товаров: {n, number}",
  ],
  blocked: ["These stay drafts:", "Остались черновиками:"],
  pricedZero: [
    "Published, but priced 0 in iiko, so check that it is meant.",
    "Опубликованы, но в iiko у них нулевая цена — проверьте, так ли задумано.",
  ],
});
