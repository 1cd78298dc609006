import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["Recent edits", "Последние правки"],
  lead: [
    "Every edit of the catalog, newest first. You see what an undo will change before it does.",
    "Все правки каталога, сначала новые. Перед отменой вы увидите, что изменится.",
  ],
  none: ["Nobody has edited the catalog yet", "Каталог пока никто не правил"],
  updated: ["The catalog is updated", "Каталог обновлён"],
  undo: ["Undo", "Отменить"],
  undoTitle: ["Undo this edit?", "Отменить эту правку?"],
  undoOk: ["Undo the edit", "Отменить правку"],
  undone: ["The edit is undone", "Правка отменена"],
  isUndone: ["Undone", "Отменена"],
  backBefore: ["Go back to before it", "Вернуться к моменту до неё"],
  restore: ["Go back to a time", "Вернуться ко времени"],
  restoreTitle: ["Put the catalog back?", "Вернуть каталог назад?"],
  restoreOk: ["Put the catalog back", "Вернуть каталог"],
  restored: ["The catalog is put back", "Каталог возвращён"],
  show: ["Show what will change", "Показать изменения"],
  moment: ["As it was at", "Каким он был"],
  yourClock: ["By your own clock.", "По вашим часам."],
  asAt: ["As it was at {time}.", "Каким он был: {time}."],
  stays: [
    "Prices, stops and rebinds stay as they are today. This can be undone too.",
    "Цены, стопы и перепривязки останутся сегодняшними. Это действие тоже можно отменить.",
  ],
  EDIT: ["Edit", "Правка"],
  UNDO: ["Undo of an edit", "Отмена правки"],
  RESTORE: ["Return to {time}", "Возврат к {time}"],
  andOthers: ["{names} and others", "{names} и другие"],
  entries: [
    "{n, plural, one {# change} other {# changes}}",
    "{n, plural, one {# изменение} few {# изменения} other {# изменений}}",
  ],
  older: ["Older", "Раньше"],
  newest: ["Newest", "К последним"],
});
