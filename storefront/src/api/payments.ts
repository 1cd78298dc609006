export type PaymentType = {
  id: string;
  name: string;
  kind: string;
  methods?: string[];
  needs_email?: boolean;
};

export type Payment = {
  id: number;
  status: string;
  method: string;
  reason: string | null;
  amount: number;
  refunded: number;
  is_test: boolean;
};

/** What an order says of its money. */
export type OrderMoney = {
  payment_kind: string;
  payment_status: string | null;
  payment_method: string | null;
  payment_url: string | null;
  pay_by: string | null;
  payments: Payment[];
};

export type WayToPay = { payment_type_id: string; payment_method?: string; return_url?: string };
