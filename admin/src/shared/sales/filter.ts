import { useAnswer } from "@/api/queries";
import { useUrlState } from "@/ui/useUrlState";

export type Figures = {
  orders: number;
  revenue: number;
  average_bill: number | null;
  discounts: number;
  fees: number;
  refunds: number;
  failures: number;
  cancellations: number;
};

export type Summary = {
  from_day: string;
  to_day: string;
  previous_from_day: string;
  previous_to_day: string;
  today: string;
  first_day: string | null;
  currency: string;
  currencies: string[];
  totals: Figures & { previous: Figures };
};

/** The arguments of every report, from the address. The database fills in what is left out. */
export function useSalesFilter() {
  const [url] = useUrlState();
  return {
    from_day: url.from,
    to_day: url.to,
    restaurant_id: Number(url.restaurant) || undefined,
    currency: url.currency,
  };
}

export function useSummary() {
  return useAnswer<"sales_summary", Summary>("sales_summary", useSalesFilter(), { poll: 60_000 });
}
