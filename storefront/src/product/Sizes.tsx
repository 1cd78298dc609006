import type { Product, Variant } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Segments } from "@/ui/Segments";

import { useTexts } from "./texts";

type Props = { product: Product; variant: Variant; currency: string; onChange: (variant: Variant) => void };

export function Sizes({ product: { variants, axis }, variant, currency, onChange }: Props) {
  const t = useTexts();
  const { money } = useFormats();
  if (variants.length < 2) return null;
  const label = axis?.name ?? t("size");
  const choose = (id: number) => onChange(variants.find((other) => other.id === id)!);
  const choices = variants.map(({ id, name, short_name, available, from_price }, place) => ({
    value: id,
    text: short_name ?? name ?? `${place + 1}`,
    note: available ? money(from_price, currency) : t("none"),
    isStruck: !available,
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
