import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  signInTitle: ["Sign in by phone", "Вход по телефону"],
  signInHint: ["We will text you a code. No password needed.", "Пришлём код в SMS. Пароль не нужен."],
  phone: ["Phone", "Телефон"],
  sendCode: ["Get a code", "Получить код"],
  codeSent: ["We sent a code to {phone}", "Мы отправили код на {phone}"],
  code: ["Code from the SMS", "Код из SMS"],
  resend: ["Send again", "Отправить ещё раз"],
  resendIn: ["Send again in {time}", "Повторить через {time}"],
  haveCode: ["Enter the code sent to {phone}", "Ввести код, отправленный на {phone}"],
  changePhone: ["Change number", "Другой номер"],
  newPhone: ["Change phone", "Сменить номер"],
  newPhoneTitle: ["A new phone", "Новый номер"],
  newPhoneHint: [
    "We will text a code to it. Your other devices will be signed out. A kitchen that already has your order keeps the old number, so tell it.",
    "Пришлём на него код. На других устройствах придётся войти заново. Если заказ уже на кухне, там останется прежний номер — предупредите ресторан.",
  ],
  confirmPhone: ["Confirm", "Подтвердить"],
  name: ["Name", "Имя"],
  email: ["E-mail", "Эл. почта"],
  birthday: ["Birthday", "День рождения"],
  save: ["Save", "Сохранить"],
  saved: ["Saved", "Сохранено"],
  signOut: ["Sign out", "Выйти"],
  deleteAccount: ["Delete account", "Удалить аккаунт"],
  deleteQuestion: ["Delete your account?", "Удалить аккаунт?"],
  deleteHint: [
    "Your profile and addresses will be erased for good, and you will lose your order history. An order that a kitchen already has is not cancelled, and keeps your name, phone and address until it ends.",
    "Профиль и адреса будут стёрты навсегда, а история заказов станет недоступна. Заказ, который уже на кухне, не отменится: имя, телефон и адрес останутся в нём до его завершения.",
  ],
  deleteForGood: ["Delete for good", "Удалить навсегда"],
});
