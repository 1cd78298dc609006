import { useState } from "react";

import { Notice } from "@/ui/Notice";
import { Segments } from "@/ui/Segments";

import type { Checkout, Section } from "./Section";
import { useTexts } from "./texts";

export function usePayment({ terms, draft, change }: Checkout): Section {
  const t = useTexts();
  // A choice that is withdrawn meanwhile is never swapped for another without the guest.
  const [first] = useState(terms.payment_types[0]?.id);
  const payment = draft.payment ?? first ?? terms.payment_types[0]?.id ?? "";
  const isGone = terms.is_open && !terms.payment_types.some(({ id }) => id === payment);
  return {
    request: { payment_type_id: payment },
    isMarked: isGone,
    view: (
      <section className="panel stack">
        <h2>{t("payment")}</h2>
        <Segments
          label={t("payment")}
          value={payment}
          choices={terms.payment_types.map(({ id, name }) => ({ value: id, text: name }))}
          onChange={(payment) => change({ payment })}
        />
        {isGone && <Notice tone="bad">{t("paymentGone")}</Notice>}
      </section>
    ),
  };
}
