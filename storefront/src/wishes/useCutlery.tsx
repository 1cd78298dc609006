import "./wishes.css";

import { useId } from "react";

import type { Checkout, Section } from "@/checkout/Section";

import { useTexts } from "./texts";

const SETS = Array.from({ length: 20 }, (_, place) => place + 1);

export function useCutlery({ draft: { cutlery = "" }, change }: Checkout): Section {
  const t = useTexts();
  const id = useId();
  return {
    request: { cutlery: cutlery ? Number(cutlery) : null },
    view: (
      <div className="field beside">
        <label htmlFor={id}>{t("cutlery")}</label>
        <select id={id} value={cutlery} onChange={({ target }) => change({ cutlery: target.value })}>
          <option value="">{t("usualCutlery")}</option>
          <option value="0">{t("noCutlery")}</option>
          {SETS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </div>
    ),
  };
}
