import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  when: ["When", "Когда"],
  now: ["At once", "Сразу"],
  later: ["For a set time", "Ко времени"],
  orderForLater: ["Order for later", "Заказать ко времени"],
  menuFor: ["{moment} · change", "{moment} · изменить"],
  day: ["Day", "День"],
  time: ["Time", "Время"],
  today: ["Today", "Сегодня"],
  tomorrow: ["Tomorrow", "Завтра"],
  due: ["{day}, {time}", "{day}, {time}"],
  dueThere: ["{day}, {time} local time", "{day}, {time} по местному времени"],
  restaurantClock: ["Times are the restaurant’s local ones.", "Время указано по часам ресторана."],
  noSlots: ["No later time can be ordered now.", "Сейчас заказать ко времени нельзя."],
  slotGone: [
    "{moment} is no longer available. Choose another time.",
    "{moment} — это время уже недоступно. Выберите другое.",
  ],
});
