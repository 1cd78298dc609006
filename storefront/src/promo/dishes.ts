import type { Choice, Menu } from "@/api/types";
import { choicesFor, countIn } from "@/product/choices";

/** A variant of the menu as a cart's line, with the options that the guest has set, or else the usual ones. */
export function findDish(menu: Menu, variantId: number, touched: Record<string, Choice[]> = {}) {
  const product = menu.products.find(({ variants }) => variants.some(({ id }) => id === variantId));
  const variant = product?.variants.find(({ id }) => id === variantId);
  if (!product || !variant) return undefined;
  const groups = menu.option_sets.find(({ id }) => id === variant.option_set_id)?.groups ?? [];
  const choices = choicesFor(groups, touched);
  const line = {
    variant_id: variant.id,
    quantity: 1,
    product_id: product.id,
    product_name: product.name,
    variant_name: variant.name,
    options: choices.map((choice) => ({
      ...choice,
      name: menu.options.find(({ id }) => id === choice.option_id)?.name ?? "",
    })),
  };
  return { product, groups, line, unfilled: groups.find((group) => countIn(choices, group) < group.min) };
}

export const dishName = ({
  product_name,
  variant_name,
}: {
  product_name: string;
  variant_name: string | null;
}) => (variant_name && variant_name !== product_name ? `${product_name}, ${variant_name}` : product_name);
