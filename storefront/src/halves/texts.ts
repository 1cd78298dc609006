import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  secondHalf: ["Second half", "Вторая половинка"],
  whole: ["No, the whole of this one", "Не нужна: целиком"],
  half1: ["1st half", "1-я половинка"],
  half2: ["2nd half", "2-я половинка"],
  lost: ["{name} is not sold as a half in this size.", "«{name}» в этом размере половинкой не продаётся."],
  allergens: ["Allergens: {names}", "Аллергены: {names}"],
});
