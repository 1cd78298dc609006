import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";

import { payOrder, useTerms } from "@/api/orders";
import type { Order } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Notice, Refusal } from "@/ui/Notice";

import { leaveToPay, useLeaving } from "./leaving";
import { useTexts } from "./texts";
import { useWays } from "./useWays";
import { WayChoice } from "./WayChoice";

/** Takes the guest to the payment page, and lets one who comes back unpaid try again or pay on receipt. */
export function AwaitingPayment({ order }: { order: Order }) {
  const t = useTexts();
  const { money, time } = useFormats();
  const client = useQueryClient();
  const ways = useWays(useTerms().data?.payment_types ?? []);
  const [chosen, choose] = useState<string>();
  const way =
    ways.find(({ value }) => value === chosen) ??
    ways.find(({ request }) => request.payment_method === order.payment_method);
  const queryKey = ["guest", "order", order.id];
  const pay = useMutation({
    mutationFn: payOrder,
    async onSuccess(changed) {
      // A poll that is on its way may still hold the former link.
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, changed);
      leaveToPay(changed);
    },
    onError: () => client.invalidateQueries({ queryKey }),
  });
  useLeaving(order);

  const state = order.payment_status;
  const { reason } = order.payments.at(-1) ?? {};
  const hasFailed = state === "DECLINED" || state === "UNAVAILABLE";
  const isBusy = pay.isPending || (!!way?.isOnline && state === "PREPARING");
  return (
    <section className="panel stack">
      <div role="status">
        <h2>{t("awaiting")}</h2>
        {!hasFailed && <p>{t.code(`awaiting ${state}`)}</p>}
      </div>
      {hasFailed && (
        <Notice tone="bad">
          {t.code(`reason ${reason}`) ?? t("declined")} {t("notCharged")}
        </Notice>
      )}
      {state !== "HELD" && state !== "PAID" && (
        <>
          <WayChoice ways={ways} value={way?.value ?? ""} onChange={choose} />
          <Refusal error={pay.error} />
          <button
            className="button"
            disabled={!way || isBusy}
            aria-busy={isBusy}
            onClick={() => way && pay.mutate({ order_id: order.id, ...way.request })}
          >
            {way?.isOnline === false
              ? t("payOnReceipt")
              : t("pay", { total: money(order.total, order.currency) })}
          </button>
          {order.pay_by && <p className="muted">{t("payBy", { moment: time(order.pay_by) })}</p>}
        </>
      )}
    </section>
  );
}
