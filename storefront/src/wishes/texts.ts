import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  addWish: ["Add a note", "Пожелание"],
  dishComment: ["Add a note: {name}", "Пожелание: {name}"],
  forKitchen: ["A note for the kitchen", "Пожелание для кухни"],
  changeFrom: ["Change from", "Сдача с"],
  changeHint: ["A sum, such as 5000", "Сумма, например 5000"],
  cutlery: ["Cutlery", "Приборы"],
  usualCutlery: ["As usual", "Как обычно"],
  noCutlery: ["None", "Не нужны"],
});
