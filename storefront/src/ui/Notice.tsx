import type { ReactNode } from "react";

import type { ApiError } from "@/api/http";
import { useRefusals } from "@/i18n/refusals";
import { useTexts } from "@/i18n/texts";

import { RestaurantPhone } from "./RestaurantPhone";

/** What only the restaurant's staff can help with. */
const FOR_THE_RESTAURANT = ["ORDER_TOO_LARGE", "DELIVERY_SETUP", "GUEST_BLOCKED"];

export const Notice = ({ tone = "warning", children }: { tone?: "warning" | "bad"; children: ReactNode }) => (
  <div className={`notice ${tone}`} role="alert">
    {children}
  </div>
);

export function Refusal({ error, onRetry }: { error: ApiError | null; onRetry?: () => unknown }) {
  const t = useTexts();
  const refusals = useRefusals();
  if (!error) return null;
  return (
    <Notice tone="bad">
      {refusals.ofError(error)}
      {FOR_THE_RESTAURANT.includes(error.code) && <RestaurantPhone />}
      {onRetry && (
        <button type="button" className="link" onClick={() => onRetry()}>
          {t("tryAgain")}
        </button>
      )}
    </Notice>
  );
}
