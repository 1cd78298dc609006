import { useFormats } from "@/i18n/formats";
import { useUrlState } from "@/ui/useUrlState";

export const MEASURES = ["revenue", "orders", "average_bill", "discounts", "refunds", "failures"] as const;
export type Measure = (typeof MEASURES)[number];

/** The one that is plotted. */
export function useMeasure(): Measure {
  const [url] = useUrlState();
  return MEASURES.find((name) => name === url.measure) ?? "revenue";
}

export function useFigure(currency: string) {
  const format = useFormats();
  return (measure: Measure, value: number | null) =>
    measure === "orders" || measure === "failures" ? format.number(value) : format.money(value, currency);
}
