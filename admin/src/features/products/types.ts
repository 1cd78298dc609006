import type { Row } from "@/api/types";
import type { Hours } from "@/shared/hours/hours";

export type Role = "MAIN" | "HOVER" | "GALLERY";
export type Image = { media_id: number; role: Role; variant_id: number | null; alt: string | null };

type Places = `${"only" | "hidden"}_in_${"cities" | "group_ids"}`;
type Lists = "tag_ids" | "badge_ids" | "attribute_value_ids" | "option_ids" | "category_ids" | "variant_ids";
export type Product = Row<
  "products",
  "id" | "version" | "status" | "name" | "slug" | "is_secret" | "open_incidents" | Lists | Places,
  { images: Image[]; hours: Hours; disabled_option_ids: number[] }
>;

/** A dish as `catalog.dish_snapshot` describes it. */
export type Dish = {
  name: string;
  size_name: string | null;
  sku: string | null;
  price: number | null;
  category: string | null;
  weight: { value: number; unit: string } | null;
};
export type SoldBy = { unit: "KILOGRAM" | "LITER"; min: number; step: number };
export type Variant = Row<
  "variants",
  "id" | "product_version" | "is_default" | "enabled",
  { bound_snapshot: Dish | null; last_seen_snapshot: Dish | null; sold_by: SoldBy | null }
>;
export type VariantDish = Row<
  "variant_dishes",
  "variant_id" | "ok_in" | "invalid_in" | "missing_in",
  { dish: Dish | null }
>;

export const dishName = (dish: Dish) => [dish.name, dish.size_name].filter(Boolean).join(", ");
