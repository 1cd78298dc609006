import { defineTexts } from "@/i18n/texts";

/** The built-in roles. `t.code(code, name)` gives any other its own name. */
export const useRoleNames = defineTexts({
  ADMIN: ["Administrator", "Администратор"],
  CONTENT_MANAGER: ["Content manager", "Контент-менеджер"],
  VIEWER: ["Viewer", "Наблюдатель"],
  FRANCHISE_OWNER: ["Franchise owner", "Владелец франшизы"],
  FRANCHISE_MANAGER: ["Restaurant manager", "Управляющий"],
});

export const usePermissionNames = defineTexts({
  "catalog.read": [
    "See the catalog, its drafts and what is new in iiko",
    "Видеть каталог, черновики и новинки iiko",
  ],
  "catalog.write": [
    "Edit and publish the catalog, resolve incidents",
    "Править и публиковать каталог, разбирать инциденты",
  ],
  "availability.read": ["See incidents and what is on sale where", "Видеть инциденты и что где продаётся"],
  "availability.write": [
    "Hide a product in a restaurant and show it again",
    "Скрывать товар в ресторане и возвращать его",
  ],
  "orders.read": ["See orders, with guests’ contacts", "Видеть заказы и контакты гостей"],
  "orders.cancel": ["Cancel an order", "Отменять заказы"],
  "orders.refund": [
    "Refund payments, and decide on money in doubt",
    "Возвращать оплату и решать судьбу спорных платежей",
  ],
  "orders.pause": ["Pause and resume ordering", "Приостанавливать и возобновлять приём заказов"],
  "promotions.read": [
    "See promotions, their figures, and try carts",
    "Видеть акции, их статистику и проверять корзины",
  ],
  "promotions.write": ["Make and edit promotions and codes", "Создавать и править акции и промокоды"],
  "restaurant.read": ["See restaurants, imports and stop lists", "Видеть рестораны, загрузки и стоп-листы"],
  "restaurant.write": ["Set up, open and close restaurants", "Настраивать, открывать и закрывать рестораны"],
  "sync.run": ["Ask for a sync with iiko", "Запускать синхронизацию с iiko"],
  "sync.accept": ["Accept a held import", "Принимать задержанную загрузку"],
  "franchise.read": ["See franchisees and legal entities", "Видеть франчайзи и юрлица"],
  "franchise.write": [
    "Add, rename and disable franchisees",
    "Добавлять, переименовывать и отключать франчайзи",
  ],
  "legal_entity.write": ["Add and edit legal entities", "Добавлять и править юрлица"],
  "secrets.write": ["Enter, test and replace keys", "Вводить, проверять и заменять ключи"],
  "sales.read": ["See and export sales and lost sales", "Смотреть и выгружать продажи и упущенные продажи"],
  "legal.write": [
    "Write and publish the legal documents",
    "Писать и публиковать оферту, политику и согласия",
  ],
  "guests.read": [
    "Find a guest, see their orders, spending and consents",
    "Находить гостя, видеть его заказы, покупки и согласия",
  ],
  "guests.block": ["Block and unblock guests", "Блокировать и разблокировать гостей"],
  "guests.privacy": [
    "Download all data about a guest, and erase a guest",
    "Скачивать и удалять все данные гостя",
  ],
  "guests.export": [
    "Export the contacts of guests who allow advertising",
    "Выгружать контакты гостей, согласных на рекламу",
  ],
  "guests.import": ["Import guests from a file", "Загружать гостей из файла"],
  "consents.read": [
    "Find the consents given under a phone, also by deleted accounts",
    "Находить согласия по телефону, в том числе у удалённых аккаунтов",
  ],
  "staff.read": ["See staff and roles", "Видеть сотрудников и роли"],
  "staff.write": [
    "Invite, edit and deactivate staff, reset passwords",
    "Приглашать, править и отключать сотрудников, сбрасывать пароли",
  ],
  "roles.write": ["Define roles", "Создавать и править роли"],
  "audit.read": ["Read the audit log", "Читать журнал действий"],
  "settings.read": ["See settings and the system’s health", "Видеть настройки и состояние системы"],
  "settings.write": ["Change settings, retry failed tasks", "Менять настройки, повторять сбойные задачи"],
});
