import { dueAt } from "@/api/dueAt";
import type { Checkout, Section } from "@/checkout/Section";

import { useTexts } from "./texts";
import { useSlots } from "./useSlots";
import { useHasChoice, When } from "./When";

/** At once, or at a slot. A slot that goes is never swapped for another without the guest. */
export function useWhen({ terms }: Checkout): Section {
  const t = useTexts();
  const chosen = dueAt.useValue();
  const slots = useSlots(terms, chosen !== null).data;
  return {
    request: { due_at: chosen },
    isBlocking: chosen === "",
    isMarked: chosen !== null && slots?.every((slot) => Date.parse(slot) !== Date.parse(chosen)),
    view: useHasChoice(terms) && (
      <>
        <h3>{t("when")}</h3>
        <When terms={terms} />
      </>
    ),
  };
}
