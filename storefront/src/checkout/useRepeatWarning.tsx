import { useState } from "react";

import { useEarlierOrders } from "@/api/orders";
import { EarlierOrders } from "@/cart/EarlierOrders";
import { useCart } from "@/cart/useCart";
import { Refusal } from "@/ui/Notice";

import type { Checkout, Section } from "./Section";
import { useTexts } from "./texts";

/** A guest with an order under way must say that they want another. */
export function useRepeatWarning({ priced, error, isPlacing }: Checkout): Section {
  const t = useTexts();
  const { key } = useCart();
  const earlier = useEarlierOrders(key);
  const [besides, setBesides] = useState<number[]>([]);
  // The cart's own order cannot be doubled, as its key is sent again.
  const underWay = earlier.data?.filter((other) => other.idempotency_key !== key).map(({ id }) => id);
  const isMeant = underWay?.every((id) => besides.includes(id)) ?? false;
  return {
    isBlocking: !isMeant,
    showsError: error?.isDoubtful,
    view: (
      <>
        {!isPlacing && <EarlierOrders orders={earlier.data} />}
        {!!underWay?.length && (
          <label className="consent">
            <input
              type="checkbox"
              checked={isMeant}
              onChange={({ target }) => setBesides(target.checked ? underWay : [])}
            />
            {t("orderAsWell")}
          </label>
        )}
        <Refusal error={earlier.data || priced.failure ? null : earlier.error} onRetry={earlier.refetch} />
      </>
    ),
  };
}
