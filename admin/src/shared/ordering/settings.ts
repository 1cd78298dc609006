import type { Row } from "@/api/types";
import type { Hours } from "@/shared/hours/hours";

type Named = { id: string; name: string };

export type Ordering = Row<
  "order_settings",
  "restaurant_id" | "restaurant_name" | "is_enabled" | "offers_pickup" | "offers_courier",
  {
    till_adds_fee: boolean;
    folded_fields: string[];
    hours: Hours;
    payment_types: (Named & { kind: string })[] | null;
    allows_test_payments: boolean;
    iiko_online_payment_types: Named[];
    iiko_order_types: (Named & { service: string })[];
    iiko_marketing_sources: Named[];
    iiko_payment_types: (Named & { is_usual: boolean })[];
  }
>;

export const paidOnReceipt = (ordering: Ordering) =>
  ordering.payment_types?.filter((type) => type.kind !== "ONLINE") ?? [];

/** Sooner while iiko's directories are awaited. */
export const pollFor = (rows: (Ordering | null | undefined)[] = []) =>
  rows.some((row) => row?.reason === "NO_CONNECTION") ? 3000 : 15_000;
