import type { Row } from "@/api/types";
import { Status, type Tone } from "@/ui/Status";

import { useTexts } from "./texts";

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
const TONES: Record<string, Tone> = {
  AWAITING_PAYMENT: "plain",
  SENDING: "warn",
  RECEIVED: "warn",
  COMPLETED: "good",
  CANCELLED: "plain",
  FAILED: "bad",
};

export function OrderStatus({ status }: { status: string }) {
  return <Status tone={TONES[status] ?? "info"}>{useTexts().code(status)}</Status>;
}

export const spacedPhone = (phone: string) =>
  phone.replace(/^\+7(\d{3})(\d{3})(\d\d)(\d\d)$/, "+7 $1 $2-$3-$4");
