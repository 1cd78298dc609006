import { defineTexts } from "@/i18n/texts";

export const useDocumentNames = defineTexts({
  OFFER: ["Public offer", "Публичная оферта"],
  PRIVACY_POLICY: ["Privacy policy", "Политика конфиденциальности"],
  CONSENT: ["Consent to data processing", "Согласие на обработку данных"],
  ADVERTISING_CONSENT: ["Consent to advertising", "Согласие на рекламу"],
});

/** Where the storefront shows a published version. */
export const documentAddress = (kind: string, version: number) =>
  `/documents/${kind.toLowerCase().replace("_", "-")}?version=${version}`;
