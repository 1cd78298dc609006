import "./payment.css";

import type { Order } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { RestaurantPhone } from "@/ui/RestaurantPhone";

import { useTexts } from "./texts";

/** A sentence for each payment that has taken the guest's money, even for a while. */
export function useMoneyTexts({ payments, currency }: Order) {
  const t = useTexts();
  const { money } = useFormats();
  return payments.flatMap((payment) => {
    const sums = { amount: money(payment.amount, currency), refunded: money(payment.refunded, currency) };
    const text = t.code(`money ${payment.status}`, sums);
    return text ? [{ ...payment, text }] : [];
  });
}

/** Where the guest's money is. */
export function Money({ order }: { order: Order }) {
  const t = useTexts();
  const payments = useMoneyTexts(order);
  if (payments.length === 0) return null;
  return (
    <section className="panel stack money" aria-label={t("payment")} aria-live="polite">
      {payments.map(({ id, status, text, is_test }) => (
        <p key={id} data-status={status}>
          {text} {is_test && t("test")}{" "}
          {status === "REFUND_DELAYED" && <RestaurantPhone phone={order.restaurant_phone} />}
        </p>
      ))}
      {order.payment_kind !== "ONLINE" && !order.is_safe_to_repeat && <p>{t("stillOnReceipt")}</p>}
    </section>
  );
}
