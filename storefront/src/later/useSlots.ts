import { useQuery } from "@tanstack/react-query";

import { http } from "@/api/http";
import { useRestaurantSlug } from "@/api/menu";
import type { OrderTerms, Slot } from "@/api/types";
import { positionOf } from "@/place/address";
import { useDestination } from "@/place/useDestination";

/** The later times at which the guest can get an order in the way that they have chosen. */
export function useSlots(terms: OrderTerms, enabled: boolean) {
  const { service = terms.preorder_services[0] ?? "PICKUP", address } = useDestination();
  const position = service === "COURIER" && positionOf(address);
  const query = {
    restaurant: useRestaurantSlug(),
    service,
    ...(position && { latitude: `${position.latitude}`, longitude: `${position.longitude}` }),
  };
  return useQuery({
    queryKey: ["slots", query],
    queryFn: async () => (await http<Slot[]>("/api/v1/slots", { query })).map((slot) => slot.due_at),
    enabled,
    refetchInterval: 30_000,
  });
}
