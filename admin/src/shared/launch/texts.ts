import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  inside: ["Inside the launch", "Вы внутри запуска"],
  staysOff: ["Your edits wait for it, and do not change the site.", "Правки ждут запуска и не меняют сайт."],
  closed: ["It takes no more edits.", "В него больше нельзя вносить правки."],
  leave: ["Leave the launch", "Выйти из запуска"],
  outside: ["This page is not part of a launch", "Эта страница не относится к запуску"],
  outsideText: [
    "What is done here takes effect at once. Leave the launch to use it.",
    "Изменения здесь действуют сразу. Чтобы открыть её, выйдите из запуска.",
  ],
});
