import { useFormats } from "@/i18n/formats";

import { useKinds } from "./kinds";
import type { Incident } from "./types";

/** Gives the particulars of an incident in a line: the two prices, the two names, the fault. */
export function useGist() {
  const kinds = useKinds();
  const format = useFormats();
  return ({ type, status, details }: Incident): string => {
    if (type === "PRICE_JUMP") return `${format.money(details.old_price)} → ${format.money(details.price)}`;
    if (type === "NAME_CHANGED") return `${details.old_name} → ${details.name}`;
    if (details.candidates[0]?.stands_in && status !== "RESOLVED") return kinds("standsIn");
    if (details.groups)
      return kinds("groups", { groups: details.groups.map((name) => name ?? kinds("ungrouped")).join(", ") });
    if (details.candidates.length > 1) return kinds("candidates", { n: details.candidates.length });
    return kinds.code(details.candidates[0]?.reason ?? `fault_${details.code}`, "");
  };
}
