import { bare } from "@/api/quote";
import { CartLines } from "@/cart/CartLines";
import { PriceRise, priceRise } from "@/cart/PriceRise";
import { Totals } from "@/cart/Totals";
import { useCart } from "@/cart/useCart";
import { isOutsideZone } from "@/place/Elsewhere";
import { Notice, Refusal } from "@/ui/Notice";

import type { Checkout, Section } from "./Section";
import { useTexts } from "./texts";

/** The quote is asked again after any refusal, and tells of these itself for as long as they hold. */
const SHOWN_BY_QUOTE = [
  "TOTAL_CHANGED",
  "INVALID_CART",
  "OUTSIDE_ZONE",
  "BELOW_MINIMUM",
  "NO_DELIVERY_NOW",
  "DELIVERY_SETUP",
];

/** The lines, and the total that the guest agrees to. */
export function useBill({ menu, priced, error }: Checkout): Section {
  const t = useTexts();
  const { lines, key } = useCart();
  const { quote, isCurrent, problems, failure, refetch } = priced;
  const { slug, currency } = menu.restaurant;
  const isAgreed = isCurrent && quote !== undefined && priceRise(lines, quote) === 0;
  return {
    request: {
      restaurant: slug,
      lines: bare(lines).map((line, place) => ({ ...line, comment: lines[place]?.comment })),
      expected_total: quote?.total,
      idempotency_key: key,
    },
    isBlocking: !isAgreed || !!quote?.delivery?.problem,
    isMarked: problems.length > 0,
    showsError: SHOWN_BY_QUOTE.includes(error?.code ?? ""),
    view: (
      <>
        <CartLines menu={menu} quote={quote} problems={problems} />
        <Totals priced={priced} currency={currency} />
        {quote && isCurrent && <PriceRise quote={quote} currency={currency} />}
        {isAgreed && error?.code === "TOTAL_CHANGED" && <Notice>{t("placeAgain")}</Notice>}
        <Refusal error={isOutsideZone(priced) ? null : failure} onRetry={refetch} />
      </>
    ),
  };
}
