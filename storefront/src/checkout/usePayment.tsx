import { useState } from "react";

import { useWays } from "@/payment/useWays";
import { WayChoice } from "@/payment/WayChoice";
import { Notice } from "@/ui/Notice";

import type { Checkout, Section } from "./Section";
import { useTexts } from "./texts";

export function usePayment({ terms, draft, change }: Checkout): Section {
  const t = useTexts();
  // A choice that is withdrawn meanwhile is never swapped for another without the guest.
  const [first] = useState(terms.payment_types[0]?.id);
  const payment = draft.payment ?? first ?? terms.payment_types[0]?.id ?? "";
  const ways = useWays(terms.payment_types);
  const way = ways.find(({ value }) => value === payment);
  const isGone = terms.is_open && !way;
  return {
    request: way?.request ?? { payment_type_id: payment },
    action: way?.isOnline ? t("toPayment") : undefined,
    isMarked: isGone,
    view: (
      <section className="panel stack">
        <h2>{t(ways.some(({ isOnline }) => isOnline) ? "payment" : "paymentOnReceipt")}</h2>
        <WayChoice ways={ways} value={payment} onChange={(payment) => change({ payment })} />
        {isGone && <Notice tone="bad">{t("paymentGone")}</Notice>}
      </section>
    ),
  };
}
