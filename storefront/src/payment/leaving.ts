import { useEffect } from "react";

import type { Order } from "@/api/types";
import { stored } from "@/lib/stored";

/** The order whose guest has asked to pay, and is waiting for its link. */
const toPay = stored<number | null>("order to pay", null, sessionStorage);

export const leaveToPay = (order: Order) => toPay.set(order.status === "AWAITING_PAYMENT" ? order.id : null);

/** Goes to the payment page once for each time it is asked for, so that Back does not go there again. */
export function useLeaving({ id, payment_url: url }: Order) {
  const isAsked = toPay.useValue() === id;
  useEffect(() => {
    if (!isAsked || !url) return;
    toPay.set(null);
    location.assign(url);
  }, [isAsked, url]);
}
