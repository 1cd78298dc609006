import type { Checkout, Section } from "@/checkout/Section";

import { Rewards } from "./Rewards";

export function usePromotions({ menu, priced, draft }: Checkout): Section {
  return { request: { promo_code: draft.promoCode }, view: <Rewards menu={menu} priced={priced} /> };
}
