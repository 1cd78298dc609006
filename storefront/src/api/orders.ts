import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useRef } from "react";

import { dueAt } from "./dueAt";
import { ApiError, http } from "./http";
import { useRestaurantSlug } from "./menu";
import { asGuest, useIsSignedIn } from "./session";
import type { ListedStreet, Order, OrderTerms, PayOrderRequest, PlaceOrderRequest } from "./types";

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
    select: (terms): OrderTerms =>
      isForLater && terms.preorder_services.length > 0
        ? { ...terms, is_open: true, services: terms.preorder_services }
        : terms,
    refetchInterval,
  });
}

export const termsQuery = (restaurant: string) => ({
  queryKey: ["terms", restaurant],
  queryFn: () =>
    one(http<OrderTerms[]>("/api/v1/order_terms", { query: { restaurant: `eq.${restaurant}` } })),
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
    queryFn: () => http<ListedStreet[]>("/api/v1/streets", { query }),
    enabled: restaurant !== "" && typed.length > 1,
  });
  return data ?? [];
}

export const placeOrder = (body: PlaceOrderRequest) => asGuest<Order>("rpc/place_order", { body });

export const cancelOrder = (order_id: number) => asGuest<Order>("rpc/cancel_order", { body: { order_id } });

export const payOrder = (body: PayOrderRequest) => asGuest<Order>("rpc/pay_order", { body });

/** The longer an order stands still, the rarer the looks. Guests who wait would swamp a server that is behind. */
export function useOrder(id: number) {
  const seen = useRef({ stage: "", since: 0 });
  return useQuery({
    queryKey: ["guest", "order", id],
    queryFn: () => one(asGuest<Order[]>("orders", { query: { id: `eq.${id}` } })),
    refetchInterval: ({ state: { data, dataUpdatedAt, error } }) => {
      if (data?.is_followed === false || error?.status === 404) return false;
      const stage = [id, data?.progress, data?.payment_status, data?.cancel_status].join();
      if (stage !== seen.current.stage) seen.current = { stage, since: dataUpdatedAt };
      const least = data?.payment_status === "PREPARING" ? 500 : 2000;
      return Math.min(Math.max(least, (dataUpdatedAt - seen.current.since) / 2), 10_000);
    },
  });
}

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
