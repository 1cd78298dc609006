import "./halves.css";

import type { ReactNode } from "react";

import { useFormats } from "@/i18n/formats";
import { OptionGroup } from "@/product/OptionGroup";
import { Notice } from "@/ui/Notice";

import { useTexts } from "./texts";
import { halfOf, halvePrices, type SecondHalf } from "./useSecondHalf";

type Props = { second: SecondHalf; currency: string };

export function ChooseHalf({ second: { candidates, chosen, lost, chooseProduct }, currency }: Props) {
  const t = useTexts();
  const { money } = useFormats();
  return (
    <>
      {candidates.length > 0 && (
        <label className="choose-half">
          <b>{t("secondHalf")}</b>
          <select
            value={chosen?.product.id ?? 0}
            onChange={({ target }) => chooseProduct(Number(target.value))}
          >
            <option value={0}>{t("whole")}</option>
            {candidates.map(({ product, variant }) => (
              <option key={product.id} value={product.id} disabled={!variant.available}>
                ½ {product.name} ·{" "}
                {variant.available ? money(halfOf(variant.price), currency) : t("unavailable")}
              </option>
            ))}
          </select>
        </label>
      )}
      {lost && <Notice>{t("lost", { name: lost.name })}</Notice>}
    </>
  );
}

/** The options of each half. Its children are those of the first. */
export function Halves({
  second,
  currency,
  first,
  children,
}: Props & { first: string; children: ReactNode }) {
  const t = useTexts();
  if (!second.chosen) return null;
  const { product, variant } = second.chosen;
  return (
    <>
      <section className="half stack" aria-label={t("half1")}>
        <h2>½ {first}</h2>
        {children}
      </section>
      <section className="half stack" aria-label={t("half2")}>
        <div>
          <h2>½ {product.name}</h2>
          <p className="muted">{variant.composition ?? product.composition}</p>
          {variant.allergens.length > 0 && (
            <p className="muted">{t("allergens", { names: variant.allergens.join(", ") })}</p>
          )}
        </div>
        {second.groups.map((group) => (
          <OptionGroup
            key={group.id}
            id={`second-${group.id}`}
            group={halvePrices(group)}
            options={second.options}
            currency={currency}
            choices={second.choices}
            onChange={(own) => second.chooseOptions(group, own)}
          />
        ))}
      </section>
    </>
  );
}
