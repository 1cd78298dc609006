import { useFormats } from "@/i18n/formats";
import { useUrlState } from "@/ui/useUrlState";

export const MEASURES = [
  "revenue",
  "orders",
  "average_bill",
  "discounts",
  "fees",
  "refunds",
  "failures",
  "cancellations",
] as const;
export type Measure = (typeof MEASURES)[number];

const COUNTS: Measure[] = ["orders", "failures", "cancellations"];

/** The one that is plotted. */
export function useMeasure(): Measure {
  const [url] = useUrlState();
  return MEASURES.find((name) => name === url.measure) ?? "revenue";
}

export function useFigure(currency: string) {
  const format = useFormats();
  return (measure: Measure, value: number | null) =>
    COUNTS.includes(measure) ? format.number(value) : format.money(value, currency);
}
