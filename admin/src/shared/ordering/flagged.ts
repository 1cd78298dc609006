import { useCount } from "@/api/queries";
import { defineTexts } from "@/i18n/texts";

export const useFlaggedText = defineTexts({
  count: [
    "{n, plural, one {# order needs} other {# orders need}} a look",
    "{n, plural, one {# заказ ждёт} few {# заказа ждут} other {# заказов ждут}} внимания",
  ],
  show: ["Show", "Показать"],
  advice: ["A guest may be waiting for a call.", "Возможно, гость ждёт звонка."],
});

export const useFlaggedCount = () =>
  useCount("orders", { select: "id", is_flagged: "eq.true" }, { poll: 10_000 }).data ?? 0;
