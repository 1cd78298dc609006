import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  OFFER: ["Public offer", "Публичная оферта"],
  PRIVACY_POLICY: ["Privacy policy", "Политика конфиденциальности"],
  CONSENT: ["Consent to data processing", "Согласие на обработку данных"],
  ADVERTISING_CONSENT: ["Consent to advertising", "Согласие на рекламу"],
  documents: ["Legal documents", "Документы"],
  edition: ["Version {version} of {date}", "Редакция {version} от {date}"],
  editions: ["All versions", "Все редакции"],
  superseded: ["This version is no longer in force.", "Эта редакция больше не действует."],
  toCurrent: ["Read the current one", "Открыть действующую"],
  seller: [
    "Seller: {name}. INN {inn}, OGRN {ogrn}. {address}",
    "Продавец: {name}. ИНН {inn}, ОГРН {ogrn}. {address}",
  ],
  "tick CONSENT": [
    "I consent to the processing of my personal data.",
    "Даю согласие на обработку персональных данных.",
  ],
  "tick ADVERTISING_CONSENT": [
    "I want to get news and offers (optional).",
    "Хочу получать новости и акции (необязательно).",
  ],
  read: ["Read the text", "Текст согласия"],
  isAdult: [
    "I am 18 or older, and will show my ID on receipt.",
    "Мне есть 18 лет, и я покажу документ при получении.",
  ],
  acceptOffer: ["By placing the order you accept the", "Оформляя заказ, вы принимаете"],
  theOffer: ["public offer", "публичную оферту"],
  consents: ["Consents", "Согласия"],
  history: ["History", "История"],
  given: ["Given on {date}", "Дано {date}"],
  withdrawn: ["Withdrawn on {date}", "Отозвано {date}"],
  ofVersion: ["version {version}", "редакция {version}"],
  howToWithdraw: [
    "To withdraw your consent to data processing, delete your account.",
    "Чтобы отозвать согласие на обработку данных, удалите аккаунт.",
  ],
});
