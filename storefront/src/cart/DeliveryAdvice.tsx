import type { DeliveryTerms } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Notice } from "@/ui/Notice";
import { RestaurantPhone } from "@/ui/RestaurantPhone";

import { useTexts } from "./texts";

/** What stands in a courier's way, or how to pay less for one. */
export function DeliveryAdvice({ delivery, currency }: { delivery: DeliveryTerms; currency: string }) {
  const t = useTexts();
  const formats = useFormats();
  const money = (amount: number) => formats.money(amount, currency);
  const { problem, min_total, left_to_minimum, cheaper } = delivery;
  if (problem === "BELOW_MINIMUM" && left_to_minimum > 0)
    return <Notice>{t("leftToMinimum", { left: money(left_to_minimum), least: money(min_total) })}</Notice>;
  if (problem)
    return (
      <Notice tone="bad">
        {t(problem)}
        {problem === "DELIVERY_SETUP" && <RestaurantPhone />}
      </Notice>
    );
  if (delivery.is_estimate) return <p className="muted">{t("feeIsChecked")}</p>;
  if (!cheaper) return null;
  return (
    <p className="muted">
      {t(cheaper.fee ? "leftToCheaper" : "leftToFree", {
        left: money(cheaper.left),
        fee: money(cheaper.fee),
      })}
    </p>
  );
}
