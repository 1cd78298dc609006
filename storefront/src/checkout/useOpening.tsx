import { NotTakingOrders } from "@/cart/NotTakingOrders";

import type { Checkout, Section } from "./Section";

/** Whether the restaurant takes the order at all. */
export const useOpening = ({ terms, error }: Checkout): Section => ({
  isBlocking: !terms.is_open,
  showsError: error?.code === "NOT_TAKING_ORDERS",
  view: <NotTakingOrders terms={terms} />,
});
