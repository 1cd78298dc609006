import type { Adjustment } from "@/api/types";
import { useFormats } from "@/i18n/formats";

import { useTexts } from "./texts";

type Props = {
  of: { subtotal: number; fee: number; adjustments: Adjustment[] };
  currency: string;
  /** Without it there is no courier. */
  delivery?: { is_estimate: boolean } | null;
};

/** What a total is made of, where that is more than its lines. */
export function Sums({ of: { subtotal, fee, adjustments }, currency, delivery }: Props) {
  const t = useTexts();
  const formats = useFormats();
  const money = (amount: number) => formats.money(amount, currency);
  // A promotion that lowers several lines is named once.
  const discounts = new Map<string, number>();
  for (const { kind, name, amount } of adjustments)
    if (kind !== "DELIVERY_FEE") discounts.set(name, (discounts.get(name) ?? 0) - amount);
  if (!delivery && discounts.size === 0) return null;

  const exactFee = fee ? money(fee) : t("freeDelivery");
  const leastFee = fee ? t("feeFrom", { price: money(fee) }) : t("feeByAddress");
  const rows = [
    [t("dishes"), money(subtotal)],
    ...(delivery ? [[t("deliveryFee"), delivery.is_estimate ? leastFee : exactFee]] : []),
    ...[...discounts].map(([name, amount]) => [name, `−${money(amount)}`]),
  ];
  return (
    <dl className="sums">
      {rows.map(([label, value], place) => (
        <div className="row" key={place}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
