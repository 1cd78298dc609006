import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";

import { cancelOrder } from "@/api/orders";
import { retry } from "@/api/queryClient";
import type { Order } from "@/api/types";
import { Notice, Refusal } from "@/ui/Notice";
import { RestaurantPhone } from "@/ui/RestaurantPhone";

import { useTexts } from "./texts";

export function Cancel({ order }: { order: Order }) {
  const t = useTexts();
  const client = useQueryClient();
  const queryKey = ["guest", "order", order.id];
  const [isAsking, setAsking] = useState(false);
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => cancelOrder(order.id),
    retry,
    async onSuccess(changed) {
      // An answer that is already on its way would bring the button back.
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, changed);
    },
    onError: () => client.invalidateQueries({ queryKey }),
    onSettled: () => setAsking(false),
  });
  const isRefused = error?.code === "CANNOT_CANCEL";
  const stands = order.cancel_asked_by === "GUEST" && order.cancel_status === "FAILED";
  const isOver = ["CANCELLED", "CANCELLING", "COMPLETED", "FAILED"].includes(order.progress);
  return (
    <>
      {(stands || isRefused) && !isOver && (
        <Notice tone="bad">
          {t("notCancelled")} <RestaurantPhone phone={order.restaurant_phone} />
        </Notice>
      )}
      <Refusal error={isRefused || isOver ? null : error} />
      {order.can_cancel &&
        (isAsking ? (
          <section className="panel stack">
            <h2>{t("cancelQuestion")}</h2>
            <button className="button quiet" autoFocus disabled={isPending} onClick={() => setAsking(false)}>
              {t("keepOrder")}
            </button>
            <button className="button" disabled={isPending} aria-busy={isPending} onClick={() => mutate()}>
              {t("cancelYes")}
            </button>
          </section>
        ) : (
          <button className="button quiet" onClick={() => setAsking(true)}>
            {t("cancelOrder")}
          </button>
        ))}
    </>
  );
}
