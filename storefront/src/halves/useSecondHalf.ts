import { useState } from "react";

import { useMenu } from "@/api/menu";
import type { Choice, Group, Variant } from "@/api/types";
import { choicesFor } from "@/product/choices";

export type SecondHalf = ReturnType<typeof useSecondHalf>;

/** A half's price as the quote counts it, for the lists to choose from. */
export const halfOf = (price: number) => Math.floor(price / 2);

export const halvePrices = (group: Group): Group => ({
  ...group,
  options: group.options.map((offer) => ({ ...offer, price: halfOf(offer.price) })),
});

/** What may go beside this variant, and the guest's choice. The product is kept when the size changes. */
export function useSecondHalf({ half_key: key }: Variant) {
  const menu = useMenu().data;
  const [productId, setProductId] = useState(0);
  const [touched, setTouched] = useState<Record<string, Choice[]>>({});

  const candidates = (key ? (menu?.products ?? []) : []).flatMap((product) => {
    const variant = product.variants.find(({ half_key }) => half_key === key);
    return variant ? [{ product, variant }] : [];
  });
  const chosen = candidates.find(({ product }) => product.id === productId);
  const set = menu?.option_sets.find(({ id }) => id === chosen?.variant.option_set_id);
  const groups = set?.groups.filter((group) => group.is_splittable) ?? [];
  const options = new Map(menu?.options.map((option) => [option.id, option]));
  const choices = choicesFor(groups, touched);
  return {
    candidates,
    chosen,
    /** The product that was chosen, if it cannot be a half in this size. */
    lost: chosen ? undefined : menu?.products.find(({ id }) => id === productId),
    groups,
    options,
    choices,
    line: chosen && {
      variant_id: chosen.variant.id,
      product_id: chosen.product.id,
      product_name: chosen.product.name,
      options: choices.map((choice) => ({ ...choice, name: options.get(choice.option_id)?.name ?? "" })),
    },
    chooseProduct(id: number) {
      setProductId(id);
      setTouched({});
    },
    chooseOptions: (group: Group, own: Choice[]) => setTouched({ ...touched, [group.id]: own }),
  };
}
