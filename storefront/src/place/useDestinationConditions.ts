import { useTerms } from "@/api/orders";

import { DOOR, inFormat } from "./address";
import { useDestination } from "./useDestination";

/** The service and the house, as the cart's quote takes them. The door changes no price, so it is left out. */
export function useDestinationConditions() {
  const { service, address = {} } = useDestination();
  const fields = useTerms().data?.address_fields?.filter(({ name }) => !DOOR.includes(name)) ?? [];
  return { service, address: service === "COURIER" ? inFormat(address, fields) : undefined };
}
