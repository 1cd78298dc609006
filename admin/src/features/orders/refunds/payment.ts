import type { Row } from "@/api/types";

export type Part = { name: string; quantity: number; unit: string | null };
export type Refund = {
  id: number;
  amount: number;
  status: string;
  origin: string;
  reason: string | null;
  error: string | null;
  created_at: string;
  created_by: string | null;
  lines: Part[];
};
export type Payment = Row<
  "payments",
  "id" | "refundable",
  {
    unrefunded_lines: (Part & { position: number; total: number })[];
    refunds: Refund[];
    receipts: { kind: string; status: string; refund_id: number | null; error: string | null }[];
  }
>;
