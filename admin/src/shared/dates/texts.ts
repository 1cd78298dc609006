import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  from: ["From date", "С даты"],
  to: ["To date", "По дату"],
  timeOf: ["{label}: time", "{label}: время"],
  clear: ["Clear “{label}”", "Очистить «{label}»"],
  badTime: ["Enter a time such as 18:00.", "Введите время, например 18:00."],
  local: [
    "In each restaurant’s local time. A day without a time is included whole, and blank means no limit.",
    "По местному времени каждого ресторана. День без времени входит целиком, пустое поле — без ограничения.",
  ],
  oneMoment: [
    "Saved as one moment for all cities, and shown by your clock. Once changed, it is local time.",
    "Сохранено как один момент для всех городов и показано по вашим часам. После изменения станет местным временем.",
  ],
  byYourClock: ["{at} by your clock", "{at} по вашим часам"],
});
