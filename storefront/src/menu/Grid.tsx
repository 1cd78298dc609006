import { memo } from "react";

import type { GridItem, Menu } from "@/api/types";

import { ProductTile } from "./ProductTile";
import { PromoTile } from "./PromoTile";

const PRESETS = { "1x1": "card", "2x1": "wide", "1x2": "tall", "2x2": "detail", full: "banner" } as const;

type Props = { menu: Menu; items: GridItem[]; count?: number };

/** `count` limits it to its first tiles. */
export const Grid = memo(function Grid({ menu, items, count }: Props) {
  const products = new Map(menu.products.map((product) => [product.id, product]));
  return (
    <div className="grid">
      {items.slice(0, count).map((item, place) => {
        const props = { menu, item, preset: PRESETS[item.size ?? "1x1"] };
        if (item.type !== "product") return <PromoTile key={place} {...props} />;
        const product = products.get(item.product_id!);
        return product && <ProductTile key={place} product={product} {...props} />;
      })}
    </div>
  );
});
