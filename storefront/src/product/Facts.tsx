import type { Product, Variant } from "@/api/types";
import { useFormats } from "@/i18n/formats";

import { useTexts } from "./texts";

const NUTRIENTS = ["energy", "proteins", "fats", "carbs"] as const;

type Props = { product: Product; variant: Variant; composition: string | null };

export function Facts({ product, variant, composition }: Props) {
  const t = useTexts();
  const { number } = useFormats();
  const nutrients = NUTRIENTS.flatMap((name) => {
    const value = variant.nutrition?.[name];
    return value === undefined ? [] : [{ name, value }];
  });
  const facts = [
    [t("composition"), composition],
    [t("allergens"), variant.allergens.join(", ")],
    ...product.attributes.map(({ name, values }) => [name, values.join(", ")]),
  ].filter(([, value]) => value);
  return (
    <dl className="facts">
      {nutrients.length > 0 && (
        <div>
          <dt>{t("per100")}</dt>
          <dd className="nutrition">
            {nutrients.map(({ name, value }) => (
              <span key={name}>
                <b>{number(value)}</b> {t(name)}
              </span>
            ))}
          </dd>
        </div>
      )}
      {facts.map(([name, value], place) => (
        <div key={place}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
