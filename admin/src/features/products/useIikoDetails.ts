import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import type { Hours } from "@/shared/hours/hours";
import { isSame } from "@/ui/changes";

import { useTexts } from "./texts";

type Detail = Row<"iiko_details", "variant_id" | "restaurant_count" | "restaurant", { hours: Hours }>;

/**
 * The different values that iiko gives a product for one field, the first variant's most usual one first.
 * `where` names the variants and restaurants that have a value, and is empty if all do.
 */
export function useIikoDetails<Field extends "composition" | "hours">(productId: number, field: Field) {
  const t = useTexts();
  const rows = useRows<Detail>("iiko_details", {}, { args: { product_id: productId } }).data ?? [];

  function describe(own: Detail[]) {
    return [...new Set(own.map((row) => row.variant_id))].map((id) => {
      const same = own.filter((row) => row.variant_id === id);
      const { variant, restaurant } = same[0]!;
      const isEverywhere = rows.filter((row) => row.variant_id === id).length === same.length;
      const count = same.reduce((sum, row) => sum + row.restaurant_count, 0);
      const name = variant ?? t("unnamed");
      return isEverywhere ? name : `${name} (${t("restaurantAndOthers", { restaurant, n: count - 1 })})`;
    });
  }

  return rows.flatMap((row) => {
    const value = row[field];
    const own = rows.filter((other) => isSame(other[field], value));
    if (value == null || own[0] !== row) return [];
    const where = own.length < rows.length ? describe(own).join(", ") : "";
    return [{ value, where, isNeverOpen: own.some((other) => other.is_never_open) }];
  });
}
