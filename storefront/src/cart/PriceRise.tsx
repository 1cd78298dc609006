import { useEffect } from "react";

import type { Quote } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Notice } from "@/ui/Notice";

import { useTexts } from "./texts";
import { useCart, type CartLine } from "./useCart";

/** How much more the quote asks than the guest has agreed to. A price that falls needs no consent. */
export const priceRise = (lines: CartLine[], quote: Quote) =>
  quote.lines.reduce(
    (sum, { unit_total, quantity }, place) =>
      sum + Math.round(Math.max(0, unit_total - (lines[place]?.agreed_price ?? unit_total)) * quantity),
    0,
  );

/** `quote` must be of the cart as it is now. */
export function PriceRise({ quote, currency }: { quote: Quote; currency: string }) {
  const t = useTexts();
  const { money } = useFormats();
  const { lines, notePrices, acceptPrices } = useCart();
  // Only for a new quote: a background tab's old one must not undo what another tab has accepted.
  useEffect(() => notePrices(quote), [quote]); // eslint-disable-line react-hooks/exhaustive-deps
  const rise = priceRise(lines, quote);
  if (rise === 0) return null;
  return (
    <Notice>
      {t("totalChanged", { before: money(quote.total - rise, currency), now: money(quote.total, currency) })}
      <button type="button" className="link" onClick={() => acceptPrices(quote)}>
        {t("acceptTotal")}
      </button>
    </Notice>
  );
}
