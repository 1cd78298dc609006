import { useMenu } from "@/api/menu";
import type { Quote } from "@/api/types";

import { useTexts } from "./texts";

/** The set that a cart's line was chosen for, while the menu has it. */
export function SetMark({ setId, quote }: { setId: number | undefined; quote: Quote | undefined }) {
  const t = useTexts();
  const name = useMenu().data?.sets?.find(({ id }) => id === setId)?.name;
  // A dish of the set was removed, a condition is not met, or another promotion saves more.
  const isLost = quote?.adjustments.every((adjustment) => adjustment.name !== name);
  return name && <p className="muted">{t(isLost ? "setNotApplied" : "inSet", { name })}</p>;
}
