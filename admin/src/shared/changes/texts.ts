import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  before: ["Before:", "Было:"],
  after: ["After:", "Стало:"],
  empty: ["empty", "пусто"],
  hidden: ["changed; the value is secret", "изменено, значение скрыто"],
  more: ["{n} more", "Ещё {n}"],
  numbered: ["No. {id}", "№ {id}"],
  inIiko: ["iiko code {id}", "код iiko {id}"],
  CREATE: ["Will be added", "Появится"],
  UPDATE: ["Will change", "Изменится"],
  DELETE: ["Will be removed", "Удалится"],
  willChange: [
    "{n, plural, one {# record will change} other {# records will change}}",
    "{n, plural, one {Изменится # запись} few {Изменятся # записи} other {Изменится # записей}}",
  ],
  nothing: ["Nothing would change.", "Ничего не изменится."],
  moreChanges: [
    "{n, plural, one {and # more change} other {and # more changes}}",
    "{n, plural, one {и ещё # изменение} few {и ещё # изменения} other {и ещё # изменений}}",
  ],
  conflicts: ["Changed since", "С тех пор изменено"],
  undecided: ["To decide: {n, number}", "Осталось решить: {n, number}"],
  keep: ["Keep as it is now", "Оставить как сейчас"],
  overwrite: ["Change it anyway", "Всё равно изменить"],
  keepAll: ["Keep all these", "Оставить всё это"],
  overwriteAll: ["Change all these", "Изменить всё это"],
  leaveOut: ["Leave as it is", "Не трогать"],
  leaveOutNamed: ["Leave as it is: {name}", "Не трогать: {name}"],
  leaveThemOut: ["Leave these products as they are", "Не трогать эти товары"],
  leftOut: ["Left as they are: {n, number}", "Останутся как есть: {n, number}"],
  takeBack: ["Include them again", "Включить снова"],
});
