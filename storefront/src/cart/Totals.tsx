import { useFormats } from "@/i18n/formats";

import { DeliveryAdvice } from "./DeliveryAdvice";
import { Sums } from "./Sums";
import { useTexts } from "./texts";
import type { Priced } from "./useCartQuote";

type Props = { priced: Priced; currency: string };

/** The sums under the lines, in the cart and at the checkout. */
export function Totals({ priced: { quote, isCurrent, failure, problems }, currency }: Props) {
  const t = useTexts();
  const { money } = useFormats();
  const delivery = quote?.delivery;
  // A delivery that cannot be had has no price.
  const hasFee = delivery?.problem !== "DELIVERY_SETUP" || !!quote?.fee;
  return (
    <>
      {quote && <Sums of={quote} currency={currency} delivery={hasFee ? delivery : null} />}
      <p className="row total" aria-busy={!isCurrent && !failure && problems.length === 0}>
        {t("total")} <b>{quote ? money(quote.total, currency) : "—"}</b>
      </p>
      {delivery && <DeliveryAdvice delivery={delivery} currency={currency} />}
    </>
  );
}
