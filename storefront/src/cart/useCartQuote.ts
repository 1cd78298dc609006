import { useQuote } from "@/api/quote";

import { useCart } from "./useCart";

/** The whole cart's price, under all that the guest has chosen so far. The cart and the checkout share it. */
export function useCartQuote() {
  const conditions = {};
  return useQuote(useCart().lines, { conditions });
}

export type Priced = ReturnType<typeof useCartQuote>;
