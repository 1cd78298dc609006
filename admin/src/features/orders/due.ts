import { useFormats } from "@/i18n/formats";

import type { Order } from "./order";
import { useTexts } from "./texts";

/** When a pre-order is handed over, on its restaurant's clock, as its guest and its till have it. */
export function useDueText() {
  const t = useTexts();
  const format = useFormats();
  return ({ due_at, timezone }: Order) => {
    const at = format.dateTimeIn(due_at, timezone);
    return at === format.dateTime(due_at) ? at : t("localTime", { at });
  };
}
