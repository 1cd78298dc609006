import type { Address } from "@/api/addresses";
import { useTerms } from "@/api/orders";
import { useSettled } from "@/lib/useSettled";

import { DOOR, inFormat, positionOf } from "./address";
import { useDestination } from "./useDestination";

/** The service and the house, as the cart's quote takes them. The door changes no price, so it is left out. */
export function useDestinationConditions() {
  const { service, address = {} } = useDestination();
  const fields = useTerms().data?.address_fields?.filter(({ name }) => !DOOR.includes(name)) ?? [];
  const house = inFormat(address, fields);
  const typed = useSettled(JSON.stringify(house), 400);
  if (service !== "COURIER") return { service };
  return { service, address: positionOf(address) ? house : (JSON.parse(typed) as Address) };
}
