import { useFormats } from "@/i18n/formats";
import { HoursText } from "@/shared/hours/HoursText";
import { Status } from "@/ui/Status";

import { colourOf, type Rule, type Zone } from "./delivery";
import { useTexts } from "./texts";

const clock = (minute: number) => new Date(minute * 60_000).toISOString().slice(11, 16);

function Hours({ rule: { days, from_minute: from, to_minute: to } }: { rule: Rule }) {
  const t = useTexts();
  if (days.length === 0) return t("never");
  const isAlways = days.length === 7 && to - from === 24 * 60;
  return <HoursText hours={isAlways ? null : [{ days, from: clock(from), to: clock(to) }]} />;
}

type Props = { rules: Rule[]; zones: Zone[]; currency: string | null };

export function Rules({ rules, zones, currency }: Props) {
  const t = useTexts();
  const { money } = useFormats();
  if (rules.length === 0) return <p className="muted">{t("noRules")}</p>;
  return (
    <ul className="delivery-list">
      {rules.map((rule) => (
        <li key={rule.position}>
          <span className="zone-swatch" style={{ color: colourOf(zones, rule.zone) }} />
          <div className="grow">
            <strong>{rule.zone ?? t("anyZone")}</strong>
            <div className="muted">
              {rule.min_total ? t("from", { sum: money(rule.min_total, currency) }) : t("anySum")}
              {rule.minutes && ` · ${t("minutes", { n: rule.minutes })}`} · <Hours rule={rule} />
            </div>
            {rule.zone && !rule.is_drawn && <div className="muted">{t("byStreets")}</div>}
          </div>
          {rule.fee === null ? (
            <Status tone="bad">{t("noPrice")}</Status>
          ) : (
            <span className="figure nowrap">{rule.fee ? money(rule.fee, currency) : t("free")}</span>
          )}
        </li>
      ))}
    </ul>
  );
}
