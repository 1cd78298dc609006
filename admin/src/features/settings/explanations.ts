import { defineTexts } from "@/i18n/texts";

export const useExplanations = defineTexts({
  require_image: [
    "A product cannot be published without a main picture.",
    "Без главного изображения товар нельзя опубликовать.",
  ],
  stoplist_behaviour: [
    "What guests see of a dish that is stopped or out of its hours.",
    "Что видят гости, если блюдо в стоп-листе или сейчас не подаётся.",
  ],
  edit_debounce: [
    "Edits are gathered for this long, and published together.",
    "Столько времени правки копятся, а затем публикуются разом.",
  ],
  long_stop: [
    "The board marks a dish that has been stopped for longer.",
    "В разделе «Наличие и цены» отмечаются блюда, которые стоят в стопе дольше.",
  ],
  unusual_price_percent: [
    "The board marks a price this far from the chain’s median.",
    "В разделе «Наличие и цены» отмечаются цены, настолько далёкие от медианы по сети.",
  ],
  copy_iiko_pictures: [
    "A new draft gets a copy of its picture in iiko. A picture that a person chose is never replaced.",
    "Новый черновик получает копию своего изображения из iiko. Выбранное человеком не заменяется.",
  ],
  site_url: [
    "Links for search engines, and “View on the site”, start with it. “/” means this server.",
    "С него начинаются ссылки для поисковиков и кнопка «Открыть на сайте». «/» означает этот сервер.",
  ],
  site_name: [
    "In the site’s header, in the titles of pages, and under the icon on a phone.",
    "В шапке сайта, в заголовках страниц и под значком на телефоне.",
  ],
  site_logo: [
    "A square picture of 320 px or more. It is also the site’s icon.",
    "Квадратное изображение от 320 пикселей. Оно же — значок сайта.",
  ],
  site_color: [
    "Of buttons and prices. The text on them is chosen so that it can be read.",
    "Цвет кнопок и цен. Цвет текста на них подбирается так, чтобы он читался.",
  ],
  site_background: ["Of every page. It must be light.", "Фон всех страниц. Он должен быть светлым."],
  site_slogan: [
    "The heading of the first page. Without one, it shows the chain’s name.",
    "Заголовок первой страницы. Если пусто, там будет название сети.",
  ],
  site_description: [
    "One or two sentences about the chain, shown under its link in search results.",
    "Одно-два предложения о сети: их показывают под ссылкой в результатах поиска.",
  ],
  site_phone: ["Shown at the foot of every page.", "Показывается внизу каждой страницы."],
  site_email: ["Shown at the foot of every page.", "Показывается внизу каждой страницы."],
  site_language: [
    "Of the titles and descriptions that are made for pages. Guests still choose their own.",
    "На нём составляются заголовки и описания страниц. Гости выбирают язык сами.",
  ],
  media_url: [
    "What the address of every picture starts with. Change it to use a CDN.",
    "С чего начинается адрес каждого изображения. Измените, чтобы подключить CDN.",
  ],
  max_megapixels: ["A larger upload is refused.", "Файл большего размера не будет принят."],
  media_retention: [
    "How long a file stays in storage once nothing refers to it.",
    "Сколько файл остаётся в хранилище, когда на него ничто не ссылается.",
  ],
  menu_interval: [
    "How often each restaurant’s menu and prices are fetched.",
    "Как часто загружаются меню и цены каждого ресторана.",
  ],
  stop_list_interval: ["How often stop lists are fetched.", "Как часто загружаются стоп-листы."],
  directory_interval: [
    "How often organizations, terminal groups and the list of menus are fetched.",
    "Как часто загружаются организации, группы терминалов и список меню.",
  ],
  full_import_at: [
    "After this local time a menu is imported whole, even if it has not changed.",
    "После этого местного времени меню загружается целиком, даже если не менялось.",
  ],
  refusal_pause: [
    "How long to leave alone a key or request that iiko has refused.",
    "Сколько не повторять запрос и не использовать ключ, которые iiko отклонила.",
  ],
  breaker_pause: [
    "How long to leave a key alone once half of its last 20 calls have failed.",
    "Сколько не обращаться к iiko, если не удалась половина из 20 последних запросов.",
  ],
  shrink_limit_percent: [
    "If this share of dishes vanishes at once, the menu stays as it was until someone accepts the import.",
    "Если разом пропала такая доля блюд, меню не меняется, пока загрузку не примет человек.",
  ],
  hide_after: [
    "A dish or modifier that is missing or invalid in iiko sells from its last good state for this long.",
    "Столько блюдо или модификатор продаётся по последним верным данным, если в iiko оно пропало или испорчено.",
  ],
  hide_after_null_price: [
    "The same, when iiko has only removed the price.",
    "То же, когда в iiko убрали только цену.",
  ],
  missing_grace: [
    "How long guests can still choose a modifier that was taken off a dish.",
    "Сколько гости ещё могут выбрать модификатор, который убрали из блюда.",
  ],
  missing_grace_imports: [
    "This many imports in a row without it end that time early.",
    "Столько загрузок подряд без него завершают это ожидание досрочно.",
  ],
  replacement_window: [
    "How long before a dish vanished its replacement may have appeared.",
    "За сколько до пропажи блюда могла появиться его замена.",
  ],
  payment_timeout: [
    "An unpaid order holds its dishes for this long, and then fails. Money that comes later is given back.",
    "Столько неоплаченный заказ удерживает блюда, а затем считается несостоявшимся. Деньги, пришедшие позже, возвращаются.",
  ],
  order_send_timeout: [
    "An order that no till has taken by then fails, and is never sent later.",
    "Если за это время касса не приняла заказ, он не состоится и позже не отправится.",
  ],
  order_poll_interval: [
    "How often iiko is asked about open orders.",
    "Как часто у iiko запрашиваются статусы активных заказов.",
  ],
  guest_preorders: [
    "How many orders a guest may have for a later time. They do not count as open until they are due.",
    "Сколько заказов ко времени может быть у гостя. До своего срока они не считаются активными.",
  ],
  guest_open_orders: [
    "How many orders one guest may have under way.",
    "Сколько заказов одного гостя может выполняться одновременно.",
  ],
  order_max_dishes: [
    "A larger order is refused, and the guest is asked to call.",
    "Больший заказ не принимается, а гостя просят позвонить.",
  ],
  guest_daily_orders: [
    "How many orders one guest may place in 24 hours.",
    "Сколько заказов один гость может сделать за 24 часа.",
  ],
  restaurant_daily_orders: [
    "Past this, a restaurant takes no orders. iiko may block a key for more than 1,000.",
    "Сверх этого ресторан не принимает заказы. Если их больше 1000, iiko может заблокировать ключ.",
  ],
  login_phone_prefixes: [
    "A code is sent only to numbers that start so. Separate several with commas.",
    "Код отправляется только на номера с таким началом. Несколько укажите через запятую.",
  ],
  login_codes_per_phone: [
    "How many text messages one number is sent in 24 hours.",
    "Сколько SMS уходит на один номер за 24 часа.",
  ],
  login_codes_per_address: [
    "How many codes can be asked for from one address in 24 hours.",
    "Сколько кодов можно запросить с одного адреса за 24 часа.",
  ],
  login_codes_per_day: [
    "The most text messages in 24 hours, which caps the SMS bill. Those about failed and cancelled orders take a quarter at most.",
    "Предел числа SMS за 24 часа: он ограничивает расходы. На SMS о сбоях и отменах заказов уходит не больше четверти.",
  ],
  name_lookups_per_day: [
    "How many calls DaData gets in 24 hours. 0 turns suggestions off.",
    "Сколько запросов уходит в DaData за 24 часа. 0 отключает подсказки.",
  ],
  alert_gathering: [
    "Alerts for a chat are gathered for this long into one message.",
    "Столько времени оповещения для чата собираются в одно сообщение.",
  ],
  message_retention: [
    "How long the record of a message to a phone or chat is kept.",
    "Сколько хранится запись об SMS или сообщении в чат.",
  ],
  order_contact_retention: [
    "Then the name, phone, address and comment are erased for good.",
    "Затем имя, телефон, адрес и комментарий стираются безвозвратно.",
  ],
  undo_period: [
    "How long an edit of the catalog can be undone. A deleted picture that an undo may need is kept as long.",
    "Как долго можно отменить правку каталога. Столько же хранится удалённое изображение, если оно может понадобиться для отмены.",
  ],
  backup_at: ["In UTC: 00:30 is 03:30 in Moscow.", "По UTC: 00:30 — это 03:30 по Москве."],
  backup_retention: [
    "How long a backup is kept. The newest three are never deleted.",
    "Сколько хранится копия. Три последние не удаляются никогда.",
  ],
  journal_retention: [
    "How long runs and their issues are kept.",
    "Сколько хранятся запуски и замечания к ним.",
  ],
  stop_history_retention: [
    "How long an ended stop is remembered, and how long stops and closures stay in the list of lost sales.",
    "Сколько хранится запись о снятом стопе и сколько стопы и простои остаются в списке упущенных продаж.",
  ],
});
