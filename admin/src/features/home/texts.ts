import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["Home", "Главная"],
  welcome: ["Welcome to Vitrina", "Добро пожаловать в Vitrina"],
  welcomeText: ["Choose a section in the navigation.", "Выберите раздел в меню."],
  site: ["Open the site", "Открыть сайт"],
  open: ["Open restaurants", "Открытые рестораны"],
  behind: ["Behind iiko", "Отстают от iiko"],
  held: ["Held imports", "Задержанные загрузки"],
  incidents: ["Open incidents", "Открытые инциденты"],
  newDishes: ["New dishes", "Новые блюда"],
  stops: ["Items on stop", "Позиции на стопе"],
  attention: ["Needs attention", "Требует внимания"],
  review: ["Review", "Разобрать"],
  paymentsWaiting: [
    "{n, plural, one {# problem with payments needs} other {# problems with payments need}} a person",
    "Нерешённых проблем с платежами: {n, number}",
  ],
  launchesWaiting: [
    "{n, plural, one {# launch needs} other {# launches need}} attention",
    "{n, plural, one {# запуск требует} few {# запуска требуют} other {# запусков требуют}} внимания",
  ],
  incidentsWaiting: [
    "{n, plural, one {# incident waits} other {# incidents wait}} for a decision",
    "{n, plural, one {# инцидент ждёт} few {# инцидента ждут} other {# инцидентов ждут}} решения",
  ],
  newDishesWaiting: [
    "{n, plural, one {# dish from iiko is} other {# dishes from iiko are}} not in the catalog yet",
    "Блюд из iiko, которых ещё нет в каталоге: {n, number}",
  ],
  sync_OK: ["Synchronisation with iiko is in order.", "Синхронизация с iiko в порядке."],
  sync_WAITING: [
    "A restaurant waits for its first menu from iiko.",
    "Ресторан ждёт первой загрузки меню из iiko.",
  ],
  sync_NONE_OPEN: [
    "No restaurant is open, so nothing is imported from iiko.",
    "Открытых ресторанов нет, поэтому из iiko ничего не загружается.",
  ],
  sync_STOPPED: [
    "Synchronisation with iiko has stopped. Tell whoever runs the server.",
    "Синхронизация с iiko остановилась. Сообщите администратору сервера.",
  ],
  worker: ["The worker is not running", "Обработчик задач не запущен"],
  workerText: [
    "Nothing is imported, and no edit reaches the site. Tell whoever runs the server.",
    "Данные из iiko не загружаются, правки не попадают на сайт. Сообщите администратору сервера.",
  ],
  scheduler: ["The scheduler is not running", "Планировщик не работает"],
  schedulerText: [
    "Nothing is imported by itself. Tell whoever runs the server.",
    "Данные не обновляются по расписанию. Сообщите администратору сервера.",
  ],
  BACKUP_OVERDUE: ["There is no recent backup", "Нет свежей резервной копии"],
  BACKUP_FAILED: ["The last backup failed", "Последняя резервная копия не удалась"],
  DISK_LOW: [
    "The server's disk is nearly full. Once it fills, orders stop",
    "На диске сервера заканчивается место. Когда оно закончится, заказы остановятся",
  ],
  PROVIDER_FAILING: ["Text messages or alerts are not getting through", "SMS или оповещения не отправляются"],
  SET_ASIDE: [
    "Some background tasks kept failing, and were set aside",
    "Часть фоновых задач отложена после повторных ошибок",
  ],
  toSettings: ["Open settings", "Открыть настройки"],

  guide: ["From iiko to a menu on the site", "От iiko до меню на сайте"],
  ownGuide: ["Open your first restaurant", "Откройте свой первый ресторан"],
  progress: ["Step {n} of {total}", "Шаг {n} из {total}"],
  isDone: ["done", "выполнено"],
  notYours: [
    "A colleague with more rights has to take this step.",
    "Этот шаг должен выполнить коллега, у которого больше прав.",
  ],
  FRANCHISEE: ["Add a franchisee", "Добавьте франчайзи"],
  FRANCHISEE_TEXT: [
    "Every restaurant belongs to a franchisee: a partner, or the chain itself.",
    "Каждый ресторан относится к франчайзи: партнёру или самой сети.",
  ],
  LEGAL_ENTITY: ["Add a legal entity", "Добавьте юрлицо"],
  LEGAL_ENTITY_TEXT: [
    "The company that holds the iiko licence. Its name is enough for now.",
    "Компания или ИП, на которых оформлена iiko. Пока достаточно названия.",
  ],
  KEY: ["Connect iiko", "Подключите iiko"],
  KEY_TEXT: [
    "Create an API key in iikoWeb, and attach your restaurants and an external menu to it.",
    "Создайте API-ключ в iikoWeb и привяжите к нему рестораны и внешнее меню.",
  ],
  RESTAURANTS: ["Receive the restaurants", "Получите список ресторанов"],
  RESTAURANTS_TEXT: [
    "iiko has accepted the key. Its restaurants, menus and terminal groups are on their way.",
    "Ключ принят. Загружаем рестораны, меню и группы терминалов.",
  ],
  noRestaurants: [
    "iiko has accepted the key, but lists no restaurant for it. Attach them to the key in iikoWeb, and refresh.",
    "Ключ принят, но к нему не привязан ни один ресторан. Привяжите их в iikoWeb и обновите список.",
  ],
  restaurantsFailed: [
    "iiko has accepted the key, but has not given its restaurants, menus or terminal groups.",
    "Ключ принят, но получить из iiko рестораны, меню или группы терминалов не удалось.",
  ],
  OPEN: ["Open a restaurant", "Откройте ресторан"],
  OPEN_TEXT: [
    "Start with one. The others can follow at any time.",
    "Начните с одного. Остальные можно открыть в любой момент.",
  ],
  allRestaurants: ["All restaurants", "Все рестораны"],
  IMPORT: ["Import its menu", "Загрузите его меню"],
  IMPORT_TEXT: [
    "The menu is being fetched from iiko. This usually takes seconds.",
    "Меню загружается из iiko. Обычно это занимает несколько секунд.",
  ],
  importFailed: [
    "The menu could not be fetched from iiko. The guide goes on when that is mended.",
    "Загрузить меню из iiko не удалось. Настройка продолжится, когда причина будет устранена.",
  ],
  toRestaurant: ["Restaurant’s settings", "Настройки ресторана"],
  DRAFT: ["Draft the catalog", "Создайте каталог"],
  DRAFT_TEXT: [
    "Vitrina suggests categories, products with their sizes, and options. Guests see none of it until you publish.",
    "Vitrina предложит категории, товары с размерами и опции. До публикации гости их не увидят.",
  ],
  oneByOne: ["Go through the suggestions", "Просмотреть предложения"],
  PHOTOS: ["Add photos", "Добавьте фотографии"],
  PHOTOS_TEXT: [
    "Drafts take their photos from iiko, where it has them. You can add your own at any time.",
    "Черновики берут фотографии из iiko, если они там есть. Свои можно добавить в любой момент.",
  ],
  withoutPhoto: [
    "{n, plural, one {# draft waits} other {# drafts wait}} for a photo.",
    "Ждут фотографии: {n, number}.",
  ],
  toProducts: ["Go to the products", "Перейти к товарам"],
  skipPhotos: ["Do without photos for now", "Пока обойтись без фото"],
  skipQuestion: ["Allow products without photos?", "Разрешить товары без фотографий?"],
  skipText: ["Settings can require them again later.", "Это требование можно вернуть в настройках."],
  allow: ["Allow", "Разрешить"],
  PUBLISH: ["Publish", "Опубликуйте меню"],
  PUBLISH_TEXT: [
    "Published products appear on the site with iiko’s prices.",
    "Опубликованные товары появятся на сайте с ценами из iiko.",
  ],
  ready: ["{n, plural, one {# draft is} other {# drafts are}} ready.", "Готово к публикации: {n, number}."],
  CATALOG: ["Wait for head office", "Дождитесь головного офиса"],
  CATALOG_TEXT: [
    "Your menu has come from iiko, but guests see none of it yet. Head office has to accept its dishes under “New in iiko” and publish them.",
    "Меню загружено из iiko, но гости его пока не видят. Головной офис должен принять блюда в разделе «Новое в iiko» и опубликовать их.",
  ],
  DONE: ["See it on the site", "Посмотрите сайт"],
  DONE_TEXT: [
    "The menu is ready: {n, plural, one {# product is} other {# products are}} on sale. From now on, prices and stops follow iiko by themselves.",
    "Меню готово. Товаров в продаже: {n, number}. Цены и стоп-лист дальше будут приходить из iiko сами.",
  ],
  nothingOnSale: [
    "Nothing is on sale in this restaurant at the moment. What has just been published appears within seconds.",
    "Сейчас в этом ресторане ничего не продаётся. Только что опубликованные товары появятся через несколько секунд.",
  ],
  whyNot: ["See why", "Узнать причину"],
  finish: ["Finish", "Завершить"],
});
