import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  documents: ["Legal documents", "Документы"],
  documentsLead: [
    "Guests read these on the site, in every restaurant. Have a lawyer confirm each text before you publish it.",
    "Гости читают их на сайте во всех ресторанах. Перед публикацией покажите каждый текст юристу.",
  ],
  OFFER_LEAD: [
    "The terms of sale. The site prints the restaurant’s seller under them.",
    "Условия продажи. Под ними сайт показывает реквизиты продавца выбранного ресторана.",
  ],
  PRIVACY_POLICY_LEAD: [
    "Which data you keep, why, for how long, and who else gets it.",
    "Какие данные вы храните, зачем, как долго и кому передаёте.",
  ],
  CONSENT_LEAD: [
    "Once it is published, a guest must tick it to sign in or to order.",
    "После публикации гость не сможет войти или заказать, не отметив его.",
  ],
  ADVERTISING_CONSENT_LEAD: [
    "Needed only if you send advertising. A guest may refuse it, or withdraw it later.",
    "Нужно, только если вы рассылаете рекламу. Гость может не давать его или отозвать.",
  ],
  notPublished: ["Not published", "Не опубликовано"],
  inForce: ["Version {version} of {date}", "Редакция {version} от {date}"],
  hasDraft: ["Unpublished draft", "Есть черновик"],
  write: ["Write", "Написать"],
  text: ["Text", "Текст"],
  textHint: [
    "Plain text, in Russian. Guests see no change until you publish it.",
    "Обычный текст на русском языке. Гости не увидят изменений до публикации.",
  ],
  saveDraft: ["Save the draft", "Сохранить черновик"],
  publish: ["Publish", "Опубликовать"],
  publishQuestion: ["Publish “{name}”?", "Опубликовать «{name}»?"],
  publishText: [
    "It takes effect at once. A published version can never be changed or removed, only followed by another.",
    "Текст сразу вступит в силу. Опубликованную редакцию нельзя изменить или удалить — только выпустить следующую.",
  ],
  publishConsentText: [
    "Every guest will have to agree to it at their next sign-in or order. If you have a site or an app of your own, it must show the box first.",
    "Каждому гостю придётся дать согласие при следующем входе или заказе. Если у вас свой сайт или приложение, сначала добавьте в них эту отметку.",
  ],
  published: ["Published", "Опубликовано"],
  onSite: ["On the site, with earlier versions", "На сайте, с прежними редакциями"],

  consents: ["Guests’ consents", "Согласия гостей"],
  consentsLead: [
    "What a guest agreed to, and when. The record is kept for three years after an account is deleted.",
    "На что и когда согласился гость. Записи хранятся три года после удаления аккаунта.",
  ],
  phone: ["Guest’s phone", "Телефон гостя"],
  find: ["Find", "Найти"],
  none: ["No consent is recorded for this phone.", "Для этого номера согласий не записано."],
});
