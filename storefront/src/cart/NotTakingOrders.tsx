import type { OrderTerms } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Notice } from "@/ui/Notice";
import { RestaurantPhone } from "@/ui/RestaurantPhone";

import { useTexts } from "./texts";

export function NotTakingOrders({ terms }: { terms: OrderTerms | undefined }) {
  const t = useTexts();
  const { moment } = useFormats();
  if (!terms || terms.is_open) return null;
  return (
    <Notice>
      {t.code(terms.reason) ?? t("notTaking")}{" "}
      {terms.opens_at && t("opensAt", { moment: moment(terms.opens_at) })}
      {!terms.opens_at && <RestaurantPhone />}
    </Notice>
  );
}
