import { useState } from "react";

import { nameOfWay, useWays } from "@/payment/useWays";
import { WayChoice } from "@/payment/WayChoice";
import { Field } from "@/ui/Field";
import { Notice } from "@/ui/Notice";

import type { Checkout, Section } from "./Section";
import { useTexts } from "./texts";

export function usePayment({ terms, profile, draft, change, error }: Checkout): Section {
  const t = useTexts();
  // A choice that is withdrawn meanwhile is never swapped for another without the guest.
  const [first] = useState(terms.payment_types[0]?.id);
  const payment = draft.payment ?? first ?? terms.payment_types[0]?.id ?? "";
  const ways = useWays(terms.payment_types);
  const way = ways.find(({ value, request }) => [value, nameOfWay(request)].includes(payment));
  const isGone = terms.is_open && !way;
  const needsEmail = terms.payment_types.some(
    (type) => type.needs_email && type.id === way?.request.payment_type_id,
  );
  const email = draft.email ?? profile.email ?? "";
  return {
    request: { ...(way?.request ?? { payment_type_id: payment }), ...(needsEmail && { email }) },
    showsError: needsEmail && error?.field === "email",
    action: way?.isOnline ? t("toPayment") : undefined,
    isMarked: isGone,
    view: (
      <>
        <h2>{t(ways.some(({ isOnline }) => isOnline) ? "payment" : "paymentOnReceipt")}</h2>
        <WayChoice ways={ways} value={way?.value ?? payment} onChange={(payment) => change({ payment })} />
        {needsEmail && (
          <Field
            name="email"
            label={t("receiptEmail")}
            inputMode="email"
            autoComplete="email"
            autoCapitalize="none"
            maxLength={254}
            required
            value={email}
            error={error}
            onChange={({ target }) => change({ email: target.value })}
          />
        )}
        {isGone && <Notice tone="bad">{t("paymentGone")}</Notice>}
      </>
    ),
  };
}
