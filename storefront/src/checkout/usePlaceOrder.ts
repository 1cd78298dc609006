import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useNavigate } from "react-router-dom";

import { checkDelivery } from "@/api/delivery";
import { dueAt } from "@/api/dueAt";
import { placeOrder } from "@/api/orders";
import { retry } from "@/api/queryClient";
import type { EarlierOrder, PlaceOrderRequest } from "@/api/types";
import { useCart } from "@/cart/useCart";
import { leaveToPay } from "@/payment/leaving";

import { FOR_ONE_ORDER, useDraft } from "./useDraft";

/** Sends the order, and goes to its page. The cart's key makes any repeat harmless. */
export function usePlaceOrder() {
  const [, changeDraft] = useDraft();
  const client = useQueryClient();
  const navigate = useNavigate();
  const cart = useCart();
  return useMutation({
    mutationFn: (order: PlaceOrderRequest) => checkDelivery(order).then(() => placeOrder(order)),
    retry,
    onMutate: () => cart.setUnanswered(true),
    onSuccess(order) {
      changeDraft(FOR_ONE_ORDER);
      dueAt.set(null);
      client.setQueryData(["guest", "order", order.id], order);
      navigate(`/${order.restaurant}/orders/${order.id}`, { replace: true });
      cart.spend(order.lines);
      leaveToPay(order);
    },
    async onError(error, { restaurant }) {
      void client.invalidateQueries({ queryKey: ["guest", "earlier orders"] });
      if (error.isDoubtful) return;
      cart.setUnanswered(false);
      if (error.code === "KEY_REUSED") {
        // A reply was lost, and the guest has changed something since.
        const { order_id } = error.details as EarlierOrder;
        navigate(`/${restaurant}/orders/${order_id}`, { replace: true, state: "placed earlier" });
        cart.spend([]);
      } else {
        await Promise.all(
          ["quote", "terms", "slots"].map((name) => client.invalidateQueries({ queryKey: [name] })),
        );
      }
    },
  });
}
