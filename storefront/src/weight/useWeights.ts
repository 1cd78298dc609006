import type { Unit, Variant } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { defineTexts } from "@/i18n/language";

import { exactly } from "./quantities";

const useTexts = defineTexts({
  KILOGRAM: ["kg", "кг"],
  LITER: ["l", "л"],
  "KILOGRAM/1000": ["g", "г"],
  "LITER/1000": ["ml", "мл"],
  per: ["{price} / {amount}", "{price} за {amount}"],
});

export function useWeights() {
  const t = useTexts();
  const { money, number } = useFormats();

  /** "300 g" or "1.25 kg". */
  const amount = (quantity: number, unit: Unit) =>
    quantity < 1
      ? `${exactly(quantity * 1000)}\u00a0${t(`${unit}/1000`)}`
      : `${number(quantity, 3)}\u00a0${t(unit)}`;

  return {
    amount,
    perUnit: (price: string, unit: Unit) => t("per", { price, amount: t(unit) }),
    /** "160 ₽ / 100 g", for a variant that is sold by weight. */
    priceOf: ({ sold_by, price_per_100 = 0 }: Variant, currency: string) =>
      sold_by && t("per", { price: money(price_per_100, currency), amount: amount(0.1, sold_by.unit) }),
  };
}
