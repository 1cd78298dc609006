import "./wishes.css";

import { useId } from "react";

import type { Checkout, Section } from "@/checkout/Section";
import { Field } from "@/ui/Field";

import { useTexts } from "./texts";

const SETS = Array.from({ length: 20 }, (_, place) => place + 1);
/** A sum as people write it, such as "5 000 ₽" or "1000,00". */
const SUM = String.raw`\s*(\d[\d\s]{0,10}([.,]\d\d?)?\s*[^\d]*)?`;

function minorUnits(typed: string) {
  const sum = parseFloat(typed.replace(/\s/g, "").replace(",", "."));
  return sum ? Math.round(sum * 100) : null;
}

/** Cutlery, and for cash the banknote that needs change. */
export function useWishes({ terms, draft, change, error }: Checkout, payment?: string): Section {
  const t = useTexts();
  const id = useId();
  const { changeFrom = "", cutlery = "" } = draft;
  const isCash = terms.payment_types.some((type) => type.id === payment && type.kind === "CASH");
  return {
    request: {
      change_from: isCash ? minorUnits(changeFrom) : null,
      cutlery: cutlery ? Number(cutlery) : null,
    },
    showsError: isCash && error?.field === "change_from",
    view: (
      <div className="panel wishes">
        {isCash && (
          <Field
            name="change_from"
            label={t("changeFrom")}
            inputMode="decimal"
            pattern={SUM}
            title={t("changeHint")}
            autoComplete="off"
            value={changeFrom}
            error={error}
            onChange={({ target }) => change({ changeFrom: target.value })}
          />
        )}
        <div className="field">
          <label htmlFor={id}>{t("cutlery")}</label>
          <select id={id} value={cutlery} onChange={({ target }) => change({ cutlery: target.value })}>
            <option value="">{t("usualCutlery")}</option>
            <option value="0">{t("noCutlery")}</option>
            {SETS.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </div>
      </div>
    ),
  };
}
