import { useRestaurant } from "@/api/menu";
import type { OrderTerms } from "@/api/types";
import { useDueText } from "@/later/useDueText";
import { Notice } from "@/ui/Notice";
import { RestaurantPhone } from "@/ui/RestaurantPhone";

import { useTexts } from "./texts";

export function NotTakingOrders({ terms }: { terms: OrderTerms | undefined }) {
  const t = useTexts();
  // On the clock of the slots, which may stand beside it.
  const { whole } = useDueText(useRestaurant()?.timezone);
  if (!terms || terms.is_open) return null;
  return (
    <Notice>
      {t.code(terms.reason) ?? t("notTaking")}{" "}
      {terms.opens_at && t("opensAt", { moment: whole(terms.opens_at) })}
      {!terms.opens_at && <RestaurantPhone />}
    </Notice>
  );
}
