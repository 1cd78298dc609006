import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { useRestaurants } from "@/shared/restaurants/useRestaurants";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";

type Item = {
  dish_id: string;
  size_id: string | null;
  name: string;
  sku: string | null;
  size: string | null;
  category: string | null;
  weight: { value: number; unit: string } | null;
  price?: number;
};
export type Oddity = Row<"iiko_oddities", "id" | "kind" | "name" | "restaurant_ids", { items: Item[] }>;

const UNITS: Record<string, string> = {
  GRAM: "gram",
  KILOGRAM: "kilogram",
  MILLILITER: "milliliter",
  LITER: "liter",
};

export function Finding({ oddity }: { oddity: Oddity }) {
  const t = useTexts();
  const format = useFormats();
  const restaurants = useRestaurants().data ?? [];
  const [first, ...others] = restaurants.filter(({ id }) => oddity.restaurant_ids.includes(id));
  const isOneDish = oddity.items.every((item) => item.dish_id === oddity.items[0]?.dish_id);
  const place = first && (others.length ? t("places", { first: first.name, n: others.length }) : first.name);
  const weigh = ({ weight }: Item) => {
    const unit = weight && UNITS[weight.unit];
    return weight && format.number(weight.value, unit ? { style: "unit", unit } : undefined);
  };
  return (
    <div className="oddity">
      <div className="oddity-name">
        <strong>{oddity.name}</strong>
        <small className="muted">
          {[isOneDish && oddity.items[0]?.category, restaurants.length > 1 && place]
            .filter(Boolean)
            .join(" · ")}
        </small>
        {oddity.kind !== "NO_NUTRITION" && <Status tone="warn">{t.code(oddity.kind)}</Status>}
      </div>
      <ul className="oddity-items">
        {oddity.items.map((item) => (
          <li key={`${item.dish_id} ${item.size_id}`}>
            <span>
              {[item.size ?? item.name, !isOneDish && item.category].filter(Boolean).join(" · ")}{" "}
              {item.sku && <small className="muted">{t("sku", { sku: item.sku })}</small>}
            </span>
            <span className="figure">
              {item.price == null ? weigh(item) : format.money(item.price, first?.currency)}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
