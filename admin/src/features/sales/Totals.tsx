import { useFormats } from "@/i18n/formats";
import type { Summary } from "@/shared/sales/filter";
import { useUrlState } from "@/ui/useUrlState";

import { MEASURES, useFigure, useMeasure } from "./measures";
import { useTexts } from "./texts";

/** Each total is also the button that plots it. */
export function Totals({ summary: { totals, currency } }: { summary: Summary }) {
  const t = useTexts();
  const format = useFormats();
  const figure = useFigure(currency);
  const chosen = useMeasure();
  const [, setUrl] = useUrlState();
  const change = (value: number | null, before: number | null) =>
    value !== null && before
      ? `${format.number(value / before - 1, { style: "percent", signDisplay: "exceptZero" })}, `
      : "";
  return (
    <div className="sales-totals" role="group" aria-label={t("measure")}>
      {MEASURES.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === chosen}
          onClick={() => setUrl({ measure: name }, { replace: true })}
        >
          <span className="muted">{t(name)}</span>
          <strong>{figure(name, totals[name])}</strong>
          <span className="muted">
            {change(totals[name], totals.previous[name])}
            {t("was", { value: figure(name, totals.previous[name]) })}
          </span>
        </button>
      ))}
    </div>
  );
}
