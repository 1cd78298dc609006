import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["Pages of the site", "Страницы сайта"],
  lead: [
    "Texts such as “Delivery” or “About us”. The site links to them at the foot of every page.",
    "Тексты вроде «Доставка» или «О нас». Ссылки на них стоят внизу каждой страницы сайта.",
  ],
  none: ["There are no pages yet", "Страниц пока нет"],
  add: ["Add a page", "Добавить страницу"],
  name: ["Title", "Заголовок"],
  text: ["Text", "Текст"],
  textHint: ["Plain text. Line breaks are kept.", "Обычный текст. Переносы строк сохраняются."],
  slug: ["Address on the site", "Адрес на сайте"],
  slugHint: [
    "A new page gets one from its title. After a change, the old address leads to the new.",
    "Новая страница получит его из заголовка. После изменения старый адрес ведёт на новый.",
  ],
  position: ["Place among the links", "Место среди ссылок"],
  enabled: ["Shown on the site", "Показывать на сайте"],
  hidden: ["Not shown", "Не показывается"],
  view: ["View on the site", "Открыть на сайте"],
  gone: ["Its address will stop working.", "Её адрес перестанет открываться."],
});
