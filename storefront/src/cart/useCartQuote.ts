import { useMoment } from "@/api/dueAt";
import { useQuote } from "@/api/quote";
import { useDestinationConditions } from "@/place/useDestinationConditions";

import { useCart } from "./useCart";

/** The whole cart's price, under all that the guest has chosen so far. The cart and the checkout share it. */
export function useCartQuote() {
  const conditions = {
    ...useDestinationConditions(),
    ...useMoment(),
  };
  return { ...useQuote(useCart().lines, { conditions }), conditions };
}

export type Priced = ReturnType<typeof useCartQuote>;
