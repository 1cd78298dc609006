import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["Launches", "Запуски"],
  lead: [
    "A launch gathers edits without touching the site, and puts them all live at its time.",
    "Запуск собирает правки, не меняя сайт, и в назначенное время публикует их все разом.",
  ],
  addLaunch: ["New launch", "Новый запуск"],
  none: ["There are no launches yet", "Запусков пока нет"],
  noneText: [
    "Prepare a seasonal menu in one, for example.",
    "В запуске можно заранее собрать сезонное меню.",
  ],
  launchName: ["Name", "Название"],
  state: ["State", "Состояние"],
  starts_at: ["Starts", "Начало"],
  ends_at: ["Ends", "Окончание"],
  timesHint: [
    "By your own clock ({zone}). It is one moment for every restaurant. The end reverses the launch; without one, its changes stay.",
    "По вашим часам ({zone}), в один момент для всех ресторанов. Окончание отменяет изменения запуска; если его не указать, они останутся.",
  ],
  noStart: ["not set", "не назначено"],
  noEnd: ["none, so its changes stay", "нет, изменения останутся"],
  details: ["Name and times", "Название и время"],

  DRAFT: ["Draft", "Черновик"],
  SCHEDULED: ["Scheduled", "Запланирован"],
  LIVE: ["Live", "На сайте"],
  ENDED: ["Ended", "Завершён"],
  needsMending: ["Needs attention", "Нужно исправить"],
  notStarted: ["Did not start", "Не начался"],
  startUndone: ["Its start was undone", "Начало отменено"],
  endUndone: ["Its end was undone", "Завершение отменено"],
  notEnded: ["Did not end", "Не завершился"],
  notScheduled: [
    "It is a draft, and will not start until you schedule it.",
    "Это черновик: он не начнётся, пока вы его не запланируете.",
  ],
  startAtRisk: ["As things stand, it will not start.", "Если ничего не исправить, запуск не начнётся."],
  endAtRisk: ["As things stand, it will not end.", "Если ничего не исправить, запуск не завершится."],
  startFailed: [
    "It did not start, and nothing has changed on the site.",
    "Запуск не начался, на сайте ничего не изменилось.",
  ],
  endFailed: [
    "It did not end, and all of it is still on the site.",
    "Запуск не завершился и целиком остаётся на сайте.",
  ],
  CONFLICT: ["Another edit has changed the same things.", "Те же данные изменила другая правка."],
  REFUSED: [
    "The result would break the checklist or another rule.",
    "Результат нарушил бы чек-лист публикации или другое правило.",
  ],
  MISSED: [
    "The server was not running until after its end.",
    "Сервер не работал, пока не прошло время окончания.",
  ],

  enter: ["Edit inside it", "Править внутри запуска"],
  schedule: ["Schedule", "Запланировать"],
  scheduled: ["The launch is scheduled", "Запуск запланирован"],
  unschedule: ["Unschedule", "Снять с расписания"],
  startNow: ["Start now", "Запустить сейчас"],
  startQuestion: ["Put all of “{name}” on the site now?", "Опубликовать «{name}» целиком прямо сейчас?"],
  started: ["The launch is live", "Запуск на сайте"],
  endNow: ["End now", "Завершить сейчас"],
  endQuestion: ["Reverse all of “{name}” now?", "Отменить все изменения «{name}» прямо сейчас?"],
  ended: ["The launch has ended", "Запуск завершён"],
  consequence: [
    "The edits that wait in it and its links are lost. The site stays as it is.",
    "Неопубликованные правки и ссылки пропадут. Сайт не изменится.",
  ],

  whatStarts: ["What its start will change", "Что изменится в начале"],
  whatEnds: ["What its end would change", "Что изменится при завершении"],
  empty: ["It has no edits yet", "Правок пока нет"],
  emptyText: [
    "Go inside it, and edit products, categories and promotions as you always do.",
    "Войдите в запуск и правьте товары, категории и акции как обычно.",
  ],
  ready: ["Checked: nothing stands in its way.", "Проверено: ничто не мешает."],
  saveDecisions: ["Save these decisions", "Сохранить решения"],

  links: ["Preview", "Предпросмотр"],
  linksLead: [
    "Anyone with a link sees the site as any restaurant at any future time. They need no account, and cannot order.",
    "По ссылке виден сайт любого ресторана на любое время в будущем. Учётная запись не нужна, заказать нельзя.",
  ],
  makeLink: ["Make a link", "Создать ссылку"],
  lasting: ["How long it works", "Срок действия"],
  days: ["{n, plural, one {# day} other {# days}}", "{n, plural, one {# день} few {# дня} other {# дней}}"],
  link: ["Link to the preview", "Ссылка на предпросмотр"],
  shownOnce: ["Copy it now: it is shown only once.", "Скопируйте её сейчас: она показывается один раз."],
  openPreview: ["Open the preview", "Открыть предпросмотр"],
  linkUntil: ["{author}, until {time}", "{author}, до {time}"],
  revoke: ["Revoke", "Отозвать"],
});
