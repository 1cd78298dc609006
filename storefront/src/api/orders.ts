import { useInfiniteQuery, useQuery } from "@tanstack/react-query";

import type { Address, AddressField } from "./addresses";
import { dueAt } from "./dueAt";
import { ApiError, http } from "./http";
import { useRestaurantSlug } from "./menu";
import type { OrderMoney, PaymentType, WayToPay } from "./payments";
import { asGuest, useIsSignedIn } from "./session";
import type { Adjustment, Choice, Line, Unit } from "./types";

export type Service = "PICKUP" | "COURIER";
export type Terms = {
  is_open: boolean;
  reason: string | null;
  opens_at: string | null;
  services: Service[];
  preorder_services: Service[];
  payment_types: PaymentType[];
  address_fields: AddressField[] | null;
  pickup_minutes: number | null;
  courier_minutes: number | null;
};

/** `half` is set on an option that is on one half only. */
export type NamedChoice = Choice & { name: string; half?: number };

/** A line that can be shown even after its product has left the menu. */
export type NamedLine = Omit<Line, "options" | "second_half"> & {
  product_id: number;
  product_name: string;
  variant_name: string | null;
  unit?: Unit;
  comment?: string | null;
  options: NamedChoice[];
  second_half?: { variant_id: number; product_id: number; product_name: string; options: NamedChoice[] };
};

export type OrderRequest = WayToPay & {
  restaurant: string;
  lines: (Line & { comment?: string | null })[];
  due_at: string | null;
  change_from: number | null;
  cutlery: number | null;
  expected_total: number;
  promo_code?: string;
  idempotency_key: string;
  service: Service;
  address: Address | null;
  name: string;
  comment: string;
  email?: string;
  consent_version?: number;
  is_adult: boolean;
  language: string;
};

export type Order = OrderMoney & {
  id: number;
  status: string;
  progress: string;
  is_final: boolean;
  is_followed: boolean;
  is_safe_to_repeat: boolean;
  idempotency_key: string;
  failure_code: string | null;
  failure_message: string | null;
  refused_items: string[];
  kitchen_number: string | null;
  restaurant: string;
  restaurant_name: string;
  restaurant_address: string | null;
  restaurant_phone: string | null;
  service: Service;
  address: Address | null;
  comment: string | null;
  payment_type_id: string;
  payment_name: string;
  subtotal: number;
  fee: number;
  adjustments: Adjustment[];
  total: number;
  kitchen_total: number | null;
  total_differs: boolean;
  currency: string;
  lines: (NamedLine & { total: number })[];
  expected_minutes: number | null;
  is_adults_only: boolean;
  placed_at: string;
  due_at: string | null;
  timezone: string | null;
  change_from: number | null;
  cutlery: number | null;
  can_cancel: boolean;
  cancel_status: "PENDING" | "DONE" | "FAILED" | null;
  cancel_asked_by: "GUEST" | "STAFF" | null;
  cancel_reason: string | null;
};

async function one<T>(rows: Promise<T[]>) {
  const [row] = await rows;
  if (!row) throw new ApiError(404, "NOT_FOUND");
  return row;
}

/** Once a later time is chosen, these are the terms of a pre-order. */
export function useTerms(refetchInterval = 15_000) {
  const isForLater = dueAt.useValue() !== null;
  const restaurant = useRestaurantSlug();
  return useQuery({
    ...termsQuery(restaurant),
    select: (terms): Terms =>
      isForLater && terms.preorder_services.length > 0
        ? { ...terms, is_open: true, services: terms.preorder_services }
        : terms,
    refetchInterval,
  });
}

export const termsQuery = (restaurant: string) => ({
  queryKey: ["terms", restaurant],
  queryFn: () => one(http<Terms[]>("/api/v1/order_terms", { query: { restaurant: `eq.${restaurant}` } })),
});

export function useStreets(typed: string) {
  const restaurant = useRestaurantSlug();
  const query = {
    restaurant: `eq.${restaurant}`,
    street: `ilike.*${typed.replaceAll("\\", "")}*`,
    limit: "6",
  };
  const { data } = useQuery({
    queryKey: ["streets", query],
    queryFn: () => http<{ city: string; street: string }[]>("/api/v1/streets", { query }),
    enabled: restaurant !== "" && typed.length > 1,
  });
  return data ?? [];
}

export const placeOrder = (body: OrderRequest) => asGuest<Order>("rpc/place_order", { body });

export const cancelOrder = (order_id: number) => asGuest<Order>("rpc/cancel_order", { body: { order_id } });

export const payOrder = (body: WayToPay & { order_id: number }) => asGuest<Order>("rpc/pay_order", { body });

export const useOrder = (id: number) =>
  useQuery({
    queryKey: ["guest", "order", id],
    queryFn: () => one(asGuest<Order[]>("orders", { query: { id: `eq.${id}` } })),
    refetchInterval: ({ state: { data, error } }) =>
      data?.is_followed !== false &&
      error?.status !== 404 &&
      (data?.payment_status === "PREPARING" ? 500 : 2000),
  });

/** The orders that a kitchen has or may have, and the one that the cart with this key has become. */
export function useEarlierOrders(cartKey: string) {
  const or = `(is_safe_to_repeat.is.false,idempotency_key.eq."${cartKey}")`;
  return useQuery({
    queryKey: ["guest", "earlier orders", cartKey],
    queryFn: () => asGuest<Order[]>("orders", { query: { or } }),
    enabled: useIsSignedIn() && cartKey !== "",
    gcTime: 0,
    refetchInterval: 5000,
  });
}

const PAGE = 10;

export const useOrders = () =>
  useInfiniteQuery({
    queryKey: ["guest", "orders"],
    queryFn: ({ pageParam }) =>
      asGuest<Order[]>("orders", { query: { id: `lt.${pageParam}`, order: "id.desc", limit: `${PAGE}` } }),
    initialPageParam: Number.MAX_SAFE_INTEGER,
    getNextPageParam: (page) => page[PAGE - 1]?.id,
    select: (data) => data.pages.flat(),
    refetchInterval: 15_000,
  });
