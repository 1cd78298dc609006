import type { Order } from "@/api/types";
import { useDueText } from "@/later/useDueText";
import { useMoneyTexts } from "@/payment/Money";
import { Icon } from "@/ui/Icon";
import { RestaurantPhone } from "@/ui/RestaurantPhone";

import { useTexts } from "./texts";

const STEPS = ["SENDING", "ACCEPTED", "COOKING", "READY", "ON_WAY", "COMPLETED"] as const;

/** An order's progress in a few words. */
export function useProgressText() {
  const t = useTexts();
  return ({ status, progress, cancel_asked_by }: Order) =>
    progress === "CANCELLED" && cancel_asked_by === "GUEST"
      ? t("cancelledByYou")
      : // It was Vitrina that cancelled an order which turned up late, and not the restaurant.
        status === "FAILED" && progress === "CANCELLED"
        ? t("withdrawn")
        : (t.code(`progress ${progress}`) ?? t.code(progress));
}

export function Progress({ order }: { order: Order }) {
  const t = useTexts();
  const heading = useProgressText()(order);
  const hasMoney = useMoneyTexts(order).length > 0;
  const due = useDueText(order.timezone);
  if (order.progress === "UNCONFIRMED" || order.progress === "CANCELLING") {
    return (
      <section className="panel stack doubtful" role="alert">
        <h2>{heading}</h2>
        <p>
          {t(
            order.progress === "CANCELLING" && order.cancel_asked_by
              ? "cancelAsked"
              : `why ${order.progress}`,
          )}{" "}
          {t("waitToRepeat")} <RestaurantPhone phone={order.restaurant_phone} />
        </p>
      </section>
    );
  }
  if (order.progress === "FAILED" || order.progress === "CANCELLED") {
    const cause = order.refused_items.length
      ? t("refusedItems", { names: order.refused_items.join("; ") })
      : (t.code(order.failure_code) ?? order.failure_message);
    return (
      <section className="panel stack failed" role="alert">
        <h2>{heading}</h2>
        <p>
          {order.progress === "FAILED" && cause}
          {order.cancel_reason && (
            <>
              {t("cancelReason")} <q>{order.cancel_reason}</q>.
            </>
          )}{" "}
          {!hasMoney && t("nothingCharged")}{" "}
          {order.payment_status === "PAID" ? t("moneyKept") : order.is_safe_to_repeat && t("safeToRepeat")}{" "}
          {order.payment_status === "PAID" && <RestaurantPhone phone={order.restaurant_phone} />}
        </p>
      </section>
    );
  }
  const steps = STEPS.filter((step) => step !== "ON_WAY" || order.service === "COURIER");
  const isReadyToCollect = order.progress === "READY" && order.service === "PICKUP";
  const reached = Math.max(
    0,
    steps.findIndex((step) => step === order.progress),
  );
  return (
    <section className="panel stack">
      <div role="status">
        <h2>{heading}</h2>
        {order.progress === "SCHEDULED" && <p>{t("why SCHEDULED")}</p>}
        {order.is_final && order.progress !== order.status && (
          <p>
            {t("foundLate")} {!order.is_safe_to_repeat && t("noNeedToRepeat")}
          </p>
        )}
        {!order.is_safe_to_repeat && order.due_at && <p className="muted">{due.whole(order.due_at)}</p>}
        {!order.is_safe_to_repeat && !order.due_at && !isReadyToCollect && !!order.expected_minutes && (
          <p className="muted">{t("minutes", { count: order.expected_minutes })}</p>
        )}
      </div>
      <ol className="progress" aria-label={t("progress")}>
        {steps.map((step, place) => (
          <li
            key={step}
            data-reached={place <= reached}
            aria-current={place === reached && !order.is_safe_to_repeat ? "step" : undefined}
          >
            <Icon name="check" />
            {t(step)}
          </li>
        ))}
      </ol>
    </section>
  );
}
