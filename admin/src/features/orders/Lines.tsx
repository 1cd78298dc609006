import { useFormats } from "@/i18n/formats";
import { Section } from "@/ui/Section";

import type { Line, Order } from "./order";
import { useTexts } from "./texts";

export function Lines({ order }: { order: Order }) {
  const t = useTexts();
  const format = useFormats();
  const money = (amount: number | null) => format.money(amount, order.currency);

  function option({ name, quantity, free_quantity, unit_price }: Line["options"][number]) {
    const isFree = free_quantity === quantity || !unit_price;
    const price = isFree
      ? [t("free")]
      : [money(unit_price), free_quantity > 0 && t("someFree", { n: free_quantity })];
    return `${name}${quantity > 1 ? ` × ${quantity}` : ""} · ${price.filter(Boolean).join(", ")}`;
  }

  return (
    <Section title={t("lines")}>
      <ul className="order-lines">
        {order.lines.map((line, index) => (
          <li key={index}>
            <span className="figure muted">{line.quantity} ×</span>
            <div>
              <strong>
                {[...new Set([line.product_name, line.variant_name])].filter(Boolean).join(", ")}
              </strong>
              <span className="muted nowrap"> · {money(line.unit_price)}</span>
              {line.options.map((chosen, at) => (
                <div key={at} className="muted">
                  + {option(chosen)}
                </div>
              ))}
              {line.comment && (
                <div className="order-comment">{t("dishComment", { words: line.comment })}</div>
              )}
            </div>
            <span className="figure">{money(line.total)}</span>
          </li>
        ))}
      </ul>
      <div className="row between order-total">
        <strong>{t("total")}</strong>
        <strong className="figure">{money(order.total)}</strong>
      </div>
      {order.kitchen_total !== null && order.kitchen_total !== order.total && (
        <div className="row between muted">
          {t("kitchenTotal")}
          <span className="figure">{money(order.kitchen_total)}</span>
        </div>
      )}
    </Section>
  );
}
