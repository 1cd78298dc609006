import { useRestaurantSlug } from "@/api/menu";
import type { PaymentType, WayToPay } from "@/api/types";

import { useTexts } from "./texts";

export type Way = { value: string; text: string; isOnline: boolean; request: WayToPay };

export const nameOfWay = (way: { payment_type_id: string; payment_method?: string | null }) =>
  [way.payment_type_id, way.payment_method].filter(Boolean).join(" ");

/** What a guest chooses from: each type that is paid on receipt, and each method of paying online. */
export function useWays(types: PaymentType[]): Way[] {
  const t = useTexts();
  const return_url = `${location.origin}/${useRestaurantSlug()}/orders/{order_id}`;
  return types.flatMap(
    ({ id, name, methods }): Way[] =>
      methods?.map((method, place) => ({
        value: place === 0 ? id : nameOfWay({ payment_type_id: id, payment_method: method }),
        text: t.code(method) ?? name,
        isOnline: true,
        request: { payment_type_id: id, payment_method: method, return_url },
      })) ?? [{ value: id, text: name, isOnline: false, request: { payment_type_id: id } }],
  );
}
