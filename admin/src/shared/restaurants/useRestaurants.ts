import { useMemo } from "react";

import { useMe } from "@/api/me";
import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";

export type Restaurant = Pick<
  Row<"restaurants", "id" | "name" | "slug">,
  "source" | "id" | "name" | "slug" | "status" | "is_public" | "currency" | "timezone"
>;

const QUERY = { select: "id,name:title,slug,status,is_public,currency,timezone", order: "title,id" };

/** Every restaurant that the reader may see, by name. Namesakes have their address in theirs. */
export function useRestaurants() {
  return useRows<Restaurant>("restaurants", QUERY, { enabled: useMe().may("restaurant.read") });
}

/** Gives a function from a restaurant's id to its name, which is empty until they have been read. */
export function useRestaurantName() {
  const restaurants = useRestaurants().data;
  return useMemo(() => {
    const names = new Map(restaurants?.map((row) => [row.id, row.name]));
    return (id: number | null | undefined) => names.get(id ?? 0) ?? "";
  }, [restaurants]);
}
