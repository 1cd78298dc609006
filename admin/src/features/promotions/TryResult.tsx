import { useEffect, useRef } from "react";
import { Link } from "react-router-dom";

import { useFormats } from "@/i18n/formats";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";

type Line = { product_name: string; quantity: number; total: number; discount: number };
type Verdict = {
  promotion_id: number;
  name: string;
  is_applied: boolean;
  reason: string | null;
  message: string | null;
  amount: number | null;
  amount_left: number | null;
};
export type Tried = {
  quote: { subtotal: number; discount: number; fee: number; total: number; lines: Line[] };
  verdicts: Verdict[];
};

export function TryResult({ tried: { quote, verdicts } }: { tried: Tried }) {
  const t = useTexts();
  const { money, number } = useFormats();
  // On a phone it is below the form.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.firstElementChild?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div className="stack" ref={top}>
      <Section title={t("guestPays", { money: money(quote.total) })}>
        <ul className="verdicts">
          {quote.lines.map((line, place) => (
            <li key={place} className="row between">
              <span className="grow">
                {line.product_name} × {number(line.quantity)}
              </span>
              <span className="figure nowrap">
                {line.discount > 0 && <s className="muted">{money(line.total)}</s>}{" "}
                {money(line.total - line.discount)}
              </span>
            </li>
          ))}
          {(["fee", "discount"] as const).map(
            (sum) =>
              quote[sum] > 0 && (
                <li key={sum} className="row between muted">
                  {t(sum)} <span className="figure">{money(quote[sum])}</span>
                </li>
              ),
          )}
        </ul>
      </Section>
      <Section title={t("promotions")}>
        {verdicts.length === 0 && <p className="muted">{t("noneOn")}</p>}
        <ul className="verdicts">
          {verdicts.map(({ promotion_id, name, is_applied, reason, message, amount, amount_left }) => (
            <li key={promotion_id}>
              <div className="row between">
                <Link to={`/promotions/${promotion_id}`}>
                  <strong>{name}</strong>
                </Link>
                <Status tone={is_applied ? "good" : "plain"}>
                  {is_applied ? `−${money(amount)}` : t("notApplied")}
                </Status>
              </div>
              <span className="muted">
                {amount_left ? t("lacks", { money: money(amount_left) }) : message}{" "}
                {reason === "BETTER_OFFER" && !!amount && t("alone", { money: money(amount) })}
              </span>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
