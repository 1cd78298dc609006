import { useFormats } from "@/i18n/formats";

import { useTexts } from "./texts";
import type { Priced } from "./useCartQuote";

type Props = { priced: Priced; currency: string; label?: string };

/** The sums under the lines, in the cart and at the checkout. */
export function Totals({ priced: { quote, isCurrent, failure, problems }, currency, label }: Props) {
  const t = useTexts();
  const { money } = useFormats();
  return (
    <p className="row total" aria-busy={!isCurrent && !failure && problems.length === 0}>
      {label ?? t("total")} <b>{quote ? money(quote.total, currency) : "—"}</b>
    </p>
  );
}
