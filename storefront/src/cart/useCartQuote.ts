import { useQuote } from "@/api/quote";
import { useDestinationConditions } from "@/place/useDestinationConditions";

import { useCart } from "./useCart";
import { useDraftConditions } from "./useDraftConditions";

/** The whole cart's price, under all that the guest has chosen so far. The cart and the checkout share it. */
export function useCartQuote() {
  const conditions = {
    ...useDestinationConditions(),
    ...useDraftConditions(),
  };
  return { ...useQuote(useCart().lines, { conditions }), conditions };
}

export type Priced = ReturnType<typeof useCartQuote>;
