import type { NamedChoice, NamedLine } from "@/api/types";
import { useTexts } from "@/halves/texts";

const counted = ({ name, quantity }: NamedChoice) => (quantity > 1 ? `${name}\u00a0×${quantity}` : name);

export function LineSummary({
  line: { product_name, variant_name, options, second_half },
}: {
  line: NamedLine;
}) {
  const t = useTexts();
  const on = (half: string, own: NamedChoice[] = []) =>
    own.length > 0 && `${half}: ${own.map(counted).join(", ")}`;
  const parts = [
    variant_name !== product_name && variant_name,
    ...options.filter(({ half }) => !half).map(counted),
    on(
      t("half1"),
      options.filter(({ half }) => half),
    ),
    on(t("half2"), second_half?.options),
  ];
  return <p className="muted">{parts.filter(Boolean).join(" · ")}</p>;
}
