import { useNavigate } from "react-router-dom";

import type { Order } from "@/api/types";
import { useCart } from "@/cart/useCart";
import { useDraft } from "@/checkout/useDraft";
import { nameOfWay } from "@/payment/useWays";
import { changeDestination } from "@/place/useDestination";

/** Puts an order's lines in the cart, with its service, address and way to pay. */
export function useOrderAgain(order: Order) {
  const { restaurant, lines, service, address } = order;
  const cart = useCart(restaurant);
  const [, changeDraft] = useDraft();
  const navigate = useNavigate();
  return () => {
    cart.add(lines);
    changeDestination(service === "COURIER" ? { service, address: address ?? {} } : { service });
    changeDraft({ payment: nameOfWay(order) });
    navigate(`/${restaurant}/cart`);
  };
}
