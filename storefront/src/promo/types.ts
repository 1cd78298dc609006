/** The parts of docs/promotions.md that this site reads. */

/** What a variant costs under a promotion that needs no condition. */
export type Lowered = { name: string; price: number; from_price: number; price_per_100?: number };

export type SetChoice = { variant_id: number; product_id: number; surcharge: number; available: boolean };
export type SetCard = {
  id: number;
  name: string;
  description: string | null;
  price: number;
  from_price: number;
  available: boolean;
  min_saving: number | null;
  max_saving: number | null;
  conditions: {
    service?: string;
    min_total?: number;
    is_first_order?: boolean;
    birthday_days?: number;
    uses_per_guest?: number;
  };
  slots: { name: string; quantity: number; choices: SetChoice[] }[];
};

export type Verdict = {
  name: string;
  is_applied: boolean;
  reason: string | null;
  message: string | null;
  amount_left: number | null;
  needs_sign_in: boolean;
};
export type Gift = {
  promotion_id: number;
  name: string;
  variant_id: number;
  product_id: number;
  product_name: string;
  variant_name: string | null;
};
export type Rewards = {
  promo_code: Verdict | null;
  next_reward: { name: string; amount_left: number } | null;
  gifts: Gift[];
};
