import type { Row } from "@/api/types";

type Option = {
  name: string;
  quantity: number;
  free_quantity: number;
  unit_price: number;
  is_per_line?: true;
  half?: number;
};
export type Line = {
  product_name: string;
  variant_name: string | null;
  quantity: number;
  unit?: "KILOGRAM" | "LITER";
  unit_price: number;
  total: number;
  options: Option[];
  second_half?: { options: Option[] };
  comment: string | null;
};
export type Payment = {
  id: number;
  status: string;
  method: string;
  amount: number;
  refunded: number;
  is_test: boolean;
  needs_decision: boolean;
};
type Adjustment = { kind: string; name: string; amount: number };
export type Order = Row<
  "orders",
  "id" | "status",
  {
    lines: Line[];
    adjustments: Adjustment[];
    payments: Payment[];
    address: Record<string, string | null> | null;
    history: { status: string; at: string }[];
  }
>;

export const UNDER_WAY = [
  "AWAITING_PAYMENT",
  "SENDING",
  "RECEIVED",
  "ACCEPTED",
  "COOKING",
  "READY",
  "ON_WAY",
];
