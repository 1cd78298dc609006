import type { Order } from "@/api/orders";
import { useTexts } from "@/i18n/texts";
import { Icon } from "@/ui/Icon";

const STEPS = ["SENDING", "ACCEPTED", "COOKING", "READY", "ON_WAY", "COMPLETED"] as const;

export function Progress({ order }: { order: Order }) {
  const t = useTexts();
  if (order.status === "FAILED" || order.status === "CANCELLED") {
    return (
      <section className="panel stack failed" role="alert">
        <h2>{t(order.status)}</h2>
        <p>
          {order.refused_items.length
            ? t("refusedItems", { names: order.refused_items.join("; ") })
            : (t.code(order.failure_code) ?? order.failure_message)}{" "}
          {t("nothingCharged")}
        </p>
      </section>
    );
  }
  const steps = STEPS.filter((step) => step !== "ON_WAY" || order.service === "COURIER");
  const reached = Math.max(
    0,
    steps.findIndex((step) => step === order.status),
  );
  return (
    <section className="panel stack">
      <div role="status">
        <h2>{t.code(order.status)}</h2>
        {!order.is_final && !!order.expected_minutes && (
          <p className="muted">{t("minutes", { count: order.expected_minutes })}</p>
        )}
      </div>
      <ol className="progress" aria-label={t("progress")}>
        {steps.map((step, place) => (
          <li
            key={step}
            data-reached={place <= reached}
            aria-current={place === reached && !order.is_final ? "step" : undefined}
          >
            <Icon name="check" />
            {t(step)}
          </li>
        ))}
      </ol>
    </section>
  );
}
