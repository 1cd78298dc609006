import { useHoursName } from "@/shared/hours/HoursSection";
import { combineIds } from "@/shared/lists/combine";
import { Picture } from "@/shared/media/Picture";
import { plainFields } from "@/shared/products/plainFields";
import type { FieldNames } from "@/ui/Conflict";

import {
  useAttributeValues,
  useBadges,
  useCategories,
  useLabel,
  useOptions,
  useRestaurantGroups,
  useTags,
  useVariantChoices,
  type Choices,
} from "./choices";
import { combineImages } from "./combineImages";
import { useTexts } from "./texts";
import type { Image, Product } from "./types";

type Plain = keyof typeof plainFields;
type List = keyof ReturnType<typeof useLists>;
export type Values = Record<List, number[]> &
  Record<"only_in_cities" | "hidden_in_cities", string[]> &
  Pick<Product, Plain | "name" | "slug" | "images" | "hours" | "primary_category_id">;

/** What each list of ids chooses from. */
export function useLists() {
  return {
    category_ids: useCategories(),
    tag_ids: useTags(),
    badge_ids: useBadges(),
    attribute_value_ids: useAttributeValues(),
    option_ids: useOptions(),
    disabled_option_ids: useOptions(),
    only_in_group_ids: useRestaurantGroups(),
    hidden_in_group_ids: useRestaurantGroups(),
  };
}

/** Each field's name and how its value reads, in a conflict and in the history. */
export function useFields(productId: number): FieldNames<Values> {
  const t = useTexts();
  const label = useLabel();
  const lists = useLists();
  const variants = useVariantChoices(productId);
  const names = (choices: Choices) => (ids: number[]) => ids.map((id) => label(choices, id)).join(", ");
  const list = (key: List) => ({ label: t(key), show: names(lists[key]), combine: combineIds });
  const showImages = (images: Image[]) => (
    <div className="image-summary">
      {images.map((image, index) => (
        <div key={index} className="row">
          <Picture id={image.media_id} size={40} />
          {[t(image.role), image.variant_id && label(variants, image.variant_id), image.alt]
            .filter(Boolean)
            .join(" · ")}
        </div>
      ))}
    </div>
  );
  return {
    name: t("name"),
    ...(Object.fromEntries(Object.keys(plainFields).map((key) => [key, t.code(key)])) as Record<
      Plain,
      string
    >),
    images: { label: t("images"), show: showImages, combine: combineImages },
    category_ids: list("category_ids"),
    primary_category_id: { label: t("primary_category_id"), show: (id) => label(lists.category_ids, id) },
    tag_ids: list("tag_ids"),
    badge_ids: list("badge_ids"),
    attribute_value_ids: list("attribute_value_ids"),
    option_ids: list("option_ids"),
    disabled_option_ids: list("disabled_option_ids"),
    only_in_cities: { label: t("only_in_cities"), show: (cities) => cities.join(", ") },
    only_in_group_ids: list("only_in_group_ids"),
    hidden_in_cities: { label: t("hidden_in_cities"), show: (cities) => cities.join(", ") },
    hidden_in_group_ids: list("hidden_in_group_ids"),
    hours: useHoursName(),
    slug: { label: t("slug"), show: (slug) => slug },
  };
}
