import { asGuest } from "./session";
import type { DeliveryCheck, PlaceOrderRequest } from "./types";

/**
 * Has iiko judge a courier's order before it is placed. The server keeps the verdict, so the refusal
 * or the other fee then comes from placing, like any other.
 */
export async function checkDelivery(order: PlaceOrderRequest) {
  const { service, restaurant, lines, address, due_at } = order;
  if (service !== "COURIER") return;
  const body = { restaurant, lines, address, due_at };
  const ask = () => asGuest<DeliveryCheck>("rpc/check_delivery", { body }).catch(() => null);
  while ((await ask())?.is_pending) await new Promise((resume) => setTimeout(resume, 200));
}
