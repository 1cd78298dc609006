import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  NO_SMS_PROVIDER: [
    "Signing in is not available: this site has no SMS provider yet.",
    "Вход недоступен: на сайте ещё не подключена отправка SMS.",
  ],
  INVALID_PHONE: [
    "Type a mobile number, such as +7\u00a0912\u00a0345\u201167\u201189.",
    "Введите мобильный номер, например +7\u00a0912\u00a0345\u201167\u201189.",
  ],
  PHONE_NOT_SERVED: ["We cannot send codes to this country.", "Мы не отправляем коды в эту страну."],
  GUEST_BLOCKED: [
    "This phone has been blocked from ordering and signing in. Please contact the restaurant.",
    "Для этого номера заказы и вход заблокированы. Обратитесь в ресторан.",
  ],
  WRONG_CODE: [
    "Wrong code. Attempts left: {attempts_left}.",
    "Неверный код. Осталось попыток: {attempts_left}.",
  ],
  CODE_EXPIRED: ["The code no longer works. Ask for a new one.", "Код больше не действует. Запросите новый."],
  CODE_JUST_SENT: ["A code was just sent. Ask again {when}.", "Код только что отправлен. Повторите {when}."],
  SAME_PHONE: ["This is your phone already.", "Это и так ваш номер."],
  PHONE_TAKEN: [
    "This phone has another account. To free it, sign in to that account and delete it.",
    "На этот номер есть другой аккаунт. Чтобы освободить номер, войдите в него и удалите его.",
  ],
  SESSION_ENDED: ["Sign in again.", "Войдите ещё раз."],
  TOO_MANY_CODES: [
    "This number has had too many codes. Try again {when}.",
    "На этот номер отправлено слишком много кодов. Повторите {when}.",
  ],
  TOO_MANY_CODES_FROM_ADDRESS: [
    "Too many codes were asked for from your network. Try again {when}.",
    "Из вашей сети запросили слишком много кодов. Повторите {when}.",
  ],
  DAILY_CODES_SPENT: [
    "We cannot send codes just now. Try again {when}.",
    "Сейчас мы не можем отправить код. Повторите {when}.",
  ],
  TOO_MANY_REFRESHES: [
    "The site was opened too many times in a row. Try again {when}.",
    "Сайт открывали слишком много раз подряд. Повторите {when}.",
  ],
};
