import { useFormats } from "@/i18n/formats";
import { Section } from "@/ui/Section";

import type { Line, Order } from "./order";
import { useTexts } from "./texts";

export function Lines({ order }: { order: Order }) {
  const t = useTexts();
  const format = useFormats();
  const money = (amount: number | null) => format.money(amount, order.currency);
  const each = (price: number, unit?: Line["unit"]) =>
    unit ? t("perUnit", { price: money(price), unit: t(unit) }) : money(price);

  function option(
    { name, quantity, free_quantity, unit_price, is_per_line }: Line["options"][number],
    line: Line,
  ) {
    const isFree = free_quantity === quantity || !unit_price;
    const price = isFree
      ? [t("free")]
      : [
          each(unit_price, is_per_line ? undefined : line.unit),
          free_quantity > 0 && t("someFree", { n: free_quantity }),
        ];
    return `${name}${quantity > 1 ? ` × ${quantity}` : ""} · ${price.filter(Boolean).join(", ")}`;
  }

  return (
    <Section title={t("lines")}>
      <ul className="order-lines">
        {order.lines.map((line, index) => (
          <li key={index}>
            <span className="figure muted nowrap">
              {format.number(line.quantity)} {line.unit ? t(line.unit) : "×"}
            </span>
            <div>
              <strong>
                {[...new Set([line.product_name, line.variant_name])].filter(Boolean).join(", ")}
              </strong>
              <span className="muted nowrap"> · {each(line.unit_price, line.unit)}</span>
              {[...line.options, ...(line.second_half?.options ?? [])].map((chosen, at) => (
                <div key={at} className="muted">
                  {chosen.half && t("onHalf", { n: chosen.half })}+ {option(chosen, line)}
                </div>
              ))}
              {line.comment && (
                <div className="order-comment">{t("dishComment", { words: line.comment })}</div>
              )}
            </div>
            <span className="figure">{money(line.total)}</span>
          </li>
        ))}
        {order.adjustments.map(({ kind, name, amount }, index) => (
          <li key={`adjustment ${index}`}>
            <span />
            <div>{kind === "DELIVERY_FEE" ? t("deliveryFee") : name}</div>
            <span className="figure">{money(amount)}</span>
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
