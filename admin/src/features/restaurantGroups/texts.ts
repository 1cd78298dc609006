import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["Groups of restaurants", "Группы ресторанов"],
  lead: [
    "A product can be limited to a group, or hidden in it. It follows when the group changes.",
    "Товар можно продавать только в группе или скрыть в ней. Если группа изменится, это коснётся и товара.",
  ],
  addGroup: ["Add a group", "Добавить группу"],
  none: ["There are no groups yet", "Групп пока нет"],
  noneText: ["For example, food courts or airports.", "Например, фуд-корты или аэропорты."],
  groupName: ["Name", "Название"],
  members: ["Restaurants", "Рестораны"],
  products: ["Products", "Товары"],
  consequence: ["Its restaurants stay as they are.", "Сами рестораны не изменятся."],
});
