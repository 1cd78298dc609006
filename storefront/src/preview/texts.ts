import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  launchPreview: ["Preview of a launch", "Предпросмотр запуска"],
  previewOf: ["Preview of “{name}”.", "Предпросмотр запуска «{name}»."],
  cannotOrder: ["Nothing can be ordered here.", "Заказать здесь нельзя."],
  linkExpired: [
    "This preview link has expired, or was revoked. Ask for a new one.",
    "Срок действия ссылки истёк, или её отозвали. Попросите новую.",
  ],
  asRestaurant: ["Restaurant", "Ресторан"],
  atTime: ["Time, by the restaurant’s clock", "Время по часам ресторана"],
});
