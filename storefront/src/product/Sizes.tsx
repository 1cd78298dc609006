import type { Product, Variant } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { atLoweredPrice } from "@/promo/Was";
import { Segments } from "@/ui/Segments";
import { useWeights } from "@/weight/useWeights";

import { useTexts } from "./texts";

type Props = { product: Product; variant: Variant; currency: string; onChange: (variant: Variant) => void };

export function Sizes({ product: { variants, axis }, variant, currency, onChange }: Props) {
  const t = useTexts();
  const { money } = useFormats();
  const { priceOf } = useWeights();
  if (variants.length < 2) return null;
  const label = axis?.name ?? t("size");
  const choose = (id: number) => onChange(variants.find((other) => other.id === id)!);
  const choices = variants.map(atLoweredPrice).map((size, place) => ({
    value: size.id,
    text: size.short_name ?? size.name ?? `${place + 1}`,
    note: size.available ? (priceOf(size, currency) ?? money(size.from_price, currency)) : t("none"),
    isStruck: !size.available,
  }));
  if (axis?.ui_type !== "SELECT")
    return <Segments label={label} value={variant.id} choices={choices} onChange={choose} />;
  return (
    <select aria-label={label} value={variant.id} onChange={({ target }) => choose(Number(target.value))}>
      {choices.map(({ value, text, note }) => (
        <option key={value} value={value}>
          {text} · {note}
        </option>
      ))}
    </select>
  );
}
