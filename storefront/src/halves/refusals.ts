import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  "line HALVES_DO_NOT_MATCH": [
    "These halves are not sold together now.",
    "Эти половинки сейчас вместе не продаются.",
  ],
  "line OPTION_NOT_SPLITTABLE": ["No longer offered on a half.", "Больше не добавляется на половинку."],
};
