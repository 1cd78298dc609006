import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  onSale: ["On sale", "В продаже"],
  offSale: ["Not on sale", "Не продаётся"],
  unnamed: ["Variant", "Вариант"],
  since: ["Since {at}", "С {at}"],
  until: ["until {at}", "до {at}"],
  showsFrom: ["it will be shown from {at}", "появится {at}"],
  toSuggestion: [
    "A matching dish from this restaurant waits to be accepted",
    "Подходящее блюдо этого ресторана ждёт подтверждения",
  ],
  suggested: [
    "A matching dish from your iiko waits for head office to accept it.",
    "Подходящее блюдо из вашей iiko ждёт подтверждения головного офиса.",
  ],
  run: ["See the import", "Открыть загрузку"],

  hide: ["Hide here", "Скрыть здесь"],
  hideTitle: ["Hide “{product}”", "Скрыть «{product}»"],
  hideLead: [
    "It leaves the site’s menu for “{restaurant}” at once. Nothing changes in iiko or in other restaurants.",
    "Товар сразу пропадёт из меню ресторана «{restaurant}» на сайте. В iiko и других ресторанах ничего не изменится.",
  ],
  hideLeadUnnamed: [
    "It leaves this restaurant’s menu on the site at once.",
    "Товар сразу пропадёт из меню этого ресторана на сайте.",
  ],
  hideOk: ["Hide", "Скрыть"],
  hidden: ["The product is hidden", "Товар скрыт"],
  reason: ["Reason", "Причина"],
  endsAt: ["Hide until", "Скрыть до"],
  endsAtHint: [
    "By your own clock; a day without a time is included. Left empty, it stays hidden until somebody shows it.",
    "По вашим часам; день без времени входит целиком. Если не указать, товар будет скрыт, пока его не вернут.",
  ],
  hiddenAlready: [
    "It is hidden here already: “{reason}”. Hiding it again replaces that reason and its end.",
    "Товар здесь уже скрыт: «{reason}». Если скрыть снова, причина и срок будут заменены.",
  ],
  show: ["Show again", "Вернуть в меню"],
  shown: ["The hiding has ended", "Скрытие снято"],

  RESTAURANT_OFF: ["The restaurant is not open on the site", "Ресторан не работает на сайте"],
  DRAFT: ["The product is a draft", "Товар ещё не опубликован"],
  ARCHIVED: ["The product is archived", "Товар в архиве"],
  SECRET: ["It is secret: only its link opens it", "Товар секретный: он доступен только по ссылке"],
  UNPLACED: ["No enabled category shows it today", "Сегодня его нет ни в одной включённой категории"],
  NOT_YET_ON_SALE: ["Its first day of sale has not come", "Первый день продажи ещё не наступил"],
  NO_LONGER_ON_SALE: ["Its last day of sale has passed", "Последний день продажи прошёл"],
  SOLD_ELSEWHERE: [
    "It is limited to other cities or groups of restaurants",
    "Товар продаётся только в других городах или группах ресторанов",
  ],
  HIDDEN_IN_PLACE: [
    "It is hidden in this city, or in a group with this restaurant",
    "Товар скрыт в этом городе или в группе с этим рестораном",
  ],
  NO_VARIANT: ["It has no variants", "У товара нет вариантов"],
  ALCOHOL: [
    "It is alcohol: shown, but never sold online",
    "Это алкоголь: он виден в меню, но онлайн не продаётся",
  ],
  VARIANT_DISABLED: ["The variant is turned off", "Вариант выключен"],
  NEVER_IMPORTED: [
    "This restaurant’s iiko has never had the dish with a price",
    "В iiko этого ресторана блюда с ценой никогда не было",
  ],
  HIDDEN_IN_IIKO: ["The dish is hidden in iiko", "Блюдо скрыто в iiko"],
  MISSING_TOO_LONG: ["The dish has been gone from iiko for too long", "Блюда слишком давно нет в iiko"],
  INVALID_TOO_LONG: [
    "The dish has had an error in iiko for too long",
    "Ошибку в данных блюда в iiko слишком долго не исправляют",
  ],
  REJECTED_BY_IIKO: ["The till refused an order for the dish", "Касса отклонила заказ с этим блюдом"],
  OUT_OF_HOURS: ["It is outside its selling hours", "Сейчас не время его продажи"],
  OUT_OF_IIKO_HOURS: [
    "It is outside its category’s schedule in iiko",
    "Сейчас не время продажи по расписанию категории в iiko",
  ],
  NEVER_IN_IIKO_HOURS: [
    "Its selling hours and its schedule in iiko never overlap, so it is never on sale",
    "Расписание товара не пересекается с расписанием в iiko, поэтому он никогда не продаётся",
  ],
  STOPPED: ["It is on iiko’s stop list", "Блюдо в стоп-листе iiko"],
  hiddenByHeadOffice: ["Hidden by head office: {reason}", "Скрыт головным офисом: {reason}"],
  hiddenByFranchisee: ["Hidden by the franchisee: {reason}", "Скрыт франчайзи: {reason}"],
});
