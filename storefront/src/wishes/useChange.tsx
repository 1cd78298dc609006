import type { Checkout, Section } from "@/checkout/Section";
import { Field } from "@/ui/Field";

import { useTexts } from "./texts";

/** A sum as people write it, such as "5 000 ₽" or "1000,00". */
const SUM = String.raw`\s*(\d[\d\s]{0,10}([.,]\d\d?)?\s*[^\d]*)?`;

function minorUnits(typed: string) {
  const sum = parseFloat(typed.replace(/\s/g, "").replace(",", "."));
  return sum ? Math.round(sum * 100) : null;
}

/** For cash, the banknote that needs change. */
export function useChange({ terms, draft, change, error }: Checkout, payment?: string): Section {
  const t = useTexts();
  const { changeFrom = "" } = draft;
  const isCash = terms.payment_types.some((type) => type.id === payment && type.kind === "CASH");
  return {
    request: { change_from: isCash ? minorUnits(changeFrom) : null },
    showsError: isCash && error?.field === "change_from",
    view: isCash && (
      <Field
        name="change_from"
        className="beside"
        label={t("changeFrom")}
        inputMode="decimal"
        pattern={SUM}
        title={t("changeHint")}
        autoComplete="off"
        value={changeFrom}
        error={error}
        onChange={({ target }) => change({ changeFrom: target.value })}
      />
    ),
  };
}
