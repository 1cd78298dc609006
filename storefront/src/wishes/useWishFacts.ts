import type { Order } from "@/api/types";
import { useFormats } from "@/i18n/formats";

import { useTexts } from "./texts";

/** Names and values, for an order's details. */
export function useWishFacts({ change_from, cutlery, currency }: Order) {
  const t = useTexts();
  const { money } = useFormats();
  return [
    [t("changeFrom"), change_from && money(change_from, currency)],
    [t("cutlery"), cutlery === 0 ? t("noCutlery") : cutlery],
  ];
}
