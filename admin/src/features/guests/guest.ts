import type { Consent } from "@/shared/legal/ConsentHistory";

export type Block = { blocked_at: string; reason: string | null };
export type Found = { phone: string; guest_id: number | null; block: Block | null };

export type GuestOrder = {
  id: number;
  placed_at: string;
  restaurant_name: string;
  status: string;
  is_sold: boolean;
  currency: string;
  total: number;
  refunds: number;
};

export type Guest = {
  id: number;
  erased_at: null;
  phone: string;
  name: string | null;
  block: Block | null;
  /** Null for a franchisee. */
  profile: {
    email: string | null;
    birthday: string | null;
    created_at: string;
    last_login_at: string | null;
  } | null;
  allows_advertising: boolean;
  consents: Consent[];
  segment: string;
  placed_orders: number;
  sold_orders: number;
  open_orders: number;
  last_sold_at: string | null;
  spending: { currency: string; spent: number; refunds: number; average_bill: number }[];
  orders: GuestOrder[];
};
export type ErasedGuest = { id: number; erased_at: string };
