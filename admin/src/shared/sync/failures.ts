import { defineTexts } from "@/i18n/texts";

/** What each code means, and under `CODE_FIX` what a person can do about it. */
export const useFailureTexts = defineTexts({
  unknown: ["Something went wrong", "Произошла ошибка"],
  details: ["Technical details", "Технические подробности"],
  KEY_REFUSED: ["iiko refuses this key", "iiko не принимает этот ключ"],
  KEY_REFUSED_FIX: [
    "Check in iikoWeb that it was copied whole and is active, and that the subscription is paid.",
    "Проверьте в iikoWeb, что ключ скопирован целиком и активен, а подписка оплачена.",
  ],
  NO_APPLICATION: ["This server is not registered with iiko", "Сервер не зарегистрирован в iiko"],
  NO_APPLICATION_FIX: [
    "The key is not at fault. Whoever runs the server must set VITRINA_IIKO_APP_ID and VITRINA_IIKO_CLIENT_SECRET, from iiko’s developer portal, and restart it. Then test the connection again.",
    "Ключ тут ни при чём. Администратор сервера должен задать VITRINA_IIKO_APP_ID и VITRINA_IIKO_CLIENT_SECRET с портала разработчиков iiko и перезапустить сервер. Затем проверьте подключение ещё раз.",
  ],
  NO_ACCESS: ["The key lacks a right", "Ключу не хватает прав"],
  NO_ACCESS_FIX: [
    "Give it the right in iikoWeb. The details name the call.",
    "Выдайте право в iikoWeb. Запрос указан в подробностях.",
  ],
  WRONG_ACCOUNT: ["This key belongs to other restaurants", "Это ключ от других ресторанов"],
  ALREADY_CONNECTED: ["These restaurants are connected already", "Эти рестораны уже подключены"],
  ALREADY_CONNECTED_FIX: [
    "Remove this key, and replace the key of the legal entity that has them.",
    "Удалите этот ключ и замените ключ у юрлица, к которому они относятся.",
  ],
  REJECTED: ["iiko rejected the request", "iiko отклоняет запрос"],
  REJECTED_FIX: [
    "Some keys need a price category: choose one in the legal entity’s connection settings.",
    "Некоторым ключам нужна ценовая категория: выберите её в настройках подключения юрлица.",
  ],
  ORGANIZATION_DENIED: [
    "The key has lost access to the restaurant",
    "У ключа больше нет доступа к ресторану",
  ],
  ORGANIZATION_DENIED_FIX: ["Attach it to the key in iikoWeb.", "Привяжите ресторан к ключу в iikoWeb."],
  TIMEOUT: ["iiko did not answer in time", "iiko не отвечает вовремя"],
  IIKO_FAILED: ["iiko had a failure", "Сбой на стороне iiko"],
  UNREACHABLE: ["iiko cannot be reached", "Нет связи с iiko"],
  RATE_LIMITED: ["iiko is limiting requests", "iiko ограничивает частоту запросов"],
  RATE_LIMITED_FIX: ["They resume by themselves after a pause.", "Они возобновятся сами после паузы."],
  NO_EXTERNAL_MENUS: ["iiko gives this key no external menu", "iiko не отдаёт этому ключу внешних меню"],
  NO_EXTERNAL_MENUS_FIX: [
    "The site cannot work without one. Make one in iikoWeb, and give the key that menu and the right to read it. If iikoWeb has no external menus, your iiko tariff lacks them: ask your iiko dealer.",
    "Без внешнего меню сайт работать не может. Создайте его в iikoWeb, привяжите к ключу и выдайте право на чтение меню. Если внешних меню в iikoWeb нет, они не входят в ваш тариф iiko: обратитесь к своему партнёру iiko.",
  ],
  IIKO_DOWN: ["iiko is not answering, so no orders are taken", "iiko не отвечает, заказы не принимаются"],
  IIKO_DOWN_FIX: ["Ordering resumes by itself.", "Приём возобновится сам."],
  TILL_OFFLINE: ["The till is offline, so no orders are taken", "Касса не на связи, заказы не принимаются"],
  TILL_OFFLINE_FIX: [
    "Check that it is switched on, runs iikoFront and has internet.",
    "Проверьте, что она включена, iikoFront запущен и есть интернет.",
  ],
  TILL_ASLEEP: ["The till is asleep, so no orders are taken", "Касса в спящем режиме, заказы не принимаются"],
  DAILY_LIMIT: [
    "The daily limit is reached, so no orders are taken",
    "Исчерпан лимит на сутки, заказы не принимаются",
  ],
  DAILY_LIMIT_FIX: [
    "Ordering resumes as orders become a day old. Head office can raise the limit in the settings.",
    "Приём возобновится, когда заказам исполнятся сутки. Головной офис может поднять лимит в настройках.",
  ],
  NO_ORDER_TYPE: [
    "No order type fits, so no orders are taken",
    "Нет подходящего типа заказа, заказы не принимаются",
  ],
  NO_DISCOUNT_TYPE: ["Promotions are not offered", "Акции не действуют"],
  NO_DISCOUNT_TYPE_FIX: [
    "The till needs one manual discount of any sum (FlexibleSum). Promotions, Tills says what to do.",
    "Кассе нужна одна ручная скидка на произвольную сумму (FlexibleSum). Что сделать, написано в разделе «Акции», вкладка «Кассы».",
  ],
  NO_PAYMENT_TYPE: [
    "No payment type fits, so no orders are taken",
    "Нет подходящего типа оплаты, заказы не принимаются",
  ],
  NO_FEE_PRICE: ["A delivery fee needs a price", "Нужна цена доставки"],
  ONLINE_PAYMENT_OFF: ["Online payment is not offered", "Онлайн-оплата не работает"],
  ONLINE_PAYMENT_OFF_FIX: [
    "The restaurant’s page says why, among its ordering settings.",
    "Причина указана на странице ресторана, в разделе «Приём заказов».",
  ],
  HALVES_OFF: ["Halves are not sold", "Половинки не продаются"],
  STILL_ASLEEP: ["iiko could not wake the terminal group", "iiko не удалось разбудить группу терминалов"],
  STILL_ASLEEP_FIX: [
    "Switch the till on. iiko will be asked again.",
    "Включите кассу. Запрос в iiko повторится.",
  ],
  BREAKER_OPEN: ["Requests are paused while iiko keeps failing", "Запросы приостановлены из-за сбоев iiko"],
  BREAKER_OPEN_FIX: ["They resume by themselves.", "Они возобновятся автоматически."],
  CYCLE_STRETCHED: ["Menus update less often than planned", "Меню обновляются реже, чем задано"],
  CYCLE_STRETCHED_FIX: [
    "Asking for ten restaurants at a time, in the connection settings, takes fewer requests.",
    "Чтобы запросов было меньше, включите в настройках подключения загрузку по десять ресторанов.",
  ],
  BAD_REPLY: ["iiko’s reply could not be read", "Не удалось прочитать ответ iiko"],
  WRONG_ORGANIZATION: ["The menu has no prices for this restaurant", "В меню нет цен для этого ресторана"],
  WRONG_ORGANIZATION_FIX: ["Check that the right menu is chosen.", "Проверьте, то ли меню выбрано."],
  EMPTY_MENU: ["The menu has no dishes", "В меню нет блюд"],
  EMPTY_MENU_FIX: ["Fill it in iikoWeb, or choose another.", "Заполните его в iikoWeb или выберите другое."],
  SUSPICIOUS_SHRINK: ["Too many dishes vanished at once", "Разом пропало слишком много блюд"],
  SUPERSEDED: ["A newer menu arrived first", "Раньше пришло более новое меню"],
  MENU_CHANGED: ["The menu was switched meanwhile", "За это время выбрали другое меню"],
  RESTAURANT_CLOSED: ["The restaurant was closed meanwhile", "За это время ресторан закрыли"],
  WORKER_LOST: ["The work was interrupted", "Работа была прервана"],
  RETRY_DUE: ["Waiting for another try", "Ожидает повторной попытки"],
  RETRY_DUE_FIX: [
    "What made the last one fail has passed. To catch up at once, press “Sync now” on the restaurant’s page.",
    "Причина прошлого сбоя устранена. Чтобы не ждать, нажмите «Синхронизировать» на странице ресторана.",
  ],
  STALE: ["Out of date", "Данные устарели"],
  ORGANIZATION_MISSING: ["iiko no longer lists this restaurant", "Ресторана больше нет в iiko"],
  MENU_MISSING: ["iiko no longer lists the chosen menu", "Выбранного меню больше нет в iiko"],
  MENU_MISSING_FIX: [
    "Bring it back in iikoWeb, or choose another.",
    "Верните его в iikoWeb или выберите другое.",
  ],
  TERMINAL_GROUP_MISSING: [
    "iiko no longer lists the chosen terminal group",
    "Выбранной группы терминалов больше нет в iiko",
  ],
  TERMINAL_GROUP_MISSING_FIX: [
    "Choose another, so that stops keep arriving.",
    "Выберите другую, чтобы стоп-лист обновлялся.",
  ],
  FRANCHISEE_DISABLED: ["The franchisee is disabled", "Франчайзи отключён"],
  FRANCHISEE_DISABLED_FIX: ["Its restaurants are off the site.", "Его ресторанов нет на сайте."],
  FOREIGN_WEBHOOK: ["iiko reports to another integration", "iiko уведомляет другую интеграцию"],
  FOREIGN_WEBHOOK_FIX: [
    "It keeps one address for each restaurant. To take it over, set this up again and tick the box.",
    "iiko хранит один адрес на ресторан. Чтобы заменить его, повторите настройку и поставьте галочку.",
  ],
});
