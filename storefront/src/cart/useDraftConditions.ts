import { useMoment } from "@/api/dueAt";
import { useDraft } from "@/checkout/useDraft";

/** What the guest has chosen that bears on the price, in whichever restaurant and wherever it goes. */
export function useDraftConditions() {
  return { ...useMoment(), promo_code: useDraft()[0].promoCode };
}
