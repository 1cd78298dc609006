import type { SetCard } from "@/api/types";
import { useFormats } from "@/i18n/formats";

import { useTexts } from "./texts";

/** A seat for each dish of a set, filled with different dishes that are on sale and cost least. */
export const firstChoices = (set: SetCard) =>
  set.slots.flatMap(({ quantity, choices }, slot) => {
    const sorted = [...choices].sort((a, b) => +b.available - +a.available || a.surcharge - b.surcharge);
    const best = sorted.filter(
      (c) => c.available === sorted[0]!.available && c.surcharge === sorted[0]!.surcharge,
    );
    return Array.from({ length: quantity }, (_, n) => ({ slot, n, choice: best[n % best.length]! }));
  });

export function useSetTexts(
  { description, slots, conditions, min_saving, max_saving }: SetCard,
  currency: string,
) {
  const t = useTexts();
  const { money } = useFormats();
  const { service, min_total, is_first_order, birthday_days, uses_per_guest } = conditions;
  return {
    about:
      description ??
      slots.map(({ name, quantity }) => (quantity > 1 ? `${name} ×${quantity}` : name)).join(" + "),
    conditions: [
      service && t.code(service),
      min_total && t("fromTotal", { money: money(min_total, currency) }),
      is_first_order && t("firstOrder"),
      birthday_days !== undefined && t("birthday"),
      uses_per_guest && t("perGuest", { count: uses_per_guest }),
    ]
      .filter(Boolean)
      .join(" · "),
    saving:
      max_saving !== null &&
      t(min_saving === max_saving ? "saving" : "savingUpTo", { money: money(max_saving, currency) }),
  };
}
