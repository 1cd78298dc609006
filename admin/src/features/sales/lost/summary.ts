export const KINDS = ["STOP", "CLOSURE", "INCIDENT", "ORDER"] as const;
export type Kind = (typeof KINDS)[number];

export type Sum = {
  kind: Kind;
  /** Null if there is too little history for any of it. */
  amount: number | null;
  seconds: number;
  unestimated_seconds: number;
  orders: number;
  orders_total: number;
  placed_again: number;
};

export type Cause = Sum & { cause: string; cause_name: string };

export type LossSummary = {
  from_day: string;
  to_day: string;
  currency: string;
  step: "DAY" | "MONTH";
  kinds: Sum[];
  causes: Cause[];
  plot: { day: string; amounts: Partial<Record<Kind, number>> }[];
};
