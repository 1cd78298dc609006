import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["Till check", "Проверка кассы"],
  lead: [
    "A few test orders show whether this till takes orders at the total that guests see.",
    "Несколько тестовых заказов покажут, принимает ли эта касса заказы на ту сумму, которую видит гость.",
  ],
  check: ["Check the till", "Проверить кассу"],
  again: ["Check again", "Проверить ещё раз"],
  question: ["Send test orders to the till?", "Отправить на кассу тестовые заказы?"],
  warning: [
    "A few real orders will go to the till. They are marked «ТЕСТ, НЕ ГОТОВИТЬ» and cancelled at once, but tickets may print. Warn the kitchen first.",
    "На кассу уйдут несколько настоящих заказов. Они помечены «ТЕСТ, НЕ ГОТОВИТЬ» и сразу отменяются, но чеки на кухне могут напечататься. Сначала предупредите кухню.",
  ],
  phone: ["Phone for the orders", "Телефон для заказов"],
  phoneHint: [
    "Needed only if the till refuses +70000000000.",
    "Нужен, только если касса не принимает +70000000000.",
  ],
  send: ["Send", "Отправить"],
  RUNNING: ["Checking…", "Идёт проверка…"],
  PASSED: ["Passed", "Пройдена"],
  FAILED: ["Did not pass", "Не пройдена"],
  NOT_RUN: ["Nothing was sent", "Заказы не отправлялись"],
  sums: ["Ours {ours}, the till’s {till}", "У нас {ours}, на кассе {till}"],
  iikoSaid: ["iiko said: {words}", "Ответ iiko: {words}"],
  noneLeft: ["No test order is left at the till.", "Тестовых заказов на кассе не осталось."],
  cancelByHand: ["Cancel these orders at the till by hand", "Отмените эти заказы на кассе вручную"],
  number: ["No. {number} at the till", "№ {number} на кассе"],
  external: ["External no. {id}", "Внешний № {id}"],
});
