import { call } from "@/api/client";
import { useFormats } from "@/i18n/formats";
import { useSalesFilter, useSummary, type Summary } from "@/shared/sales/filter";
import { SalesFrame } from "@/shared/sales/SalesFrame";
import { Loaded } from "@/ui/Loaded";

import { Breakdown } from "./Breakdown";
import "./sales.css";
import { useTexts } from "./texts";
import { Totals } from "./Totals";

/** The two periods, and why one of them may look worse than it was. */
function Compared({ summary }: { summary: Summary }) {
  const t = useTexts();
  const format = useFormats();
  const { from_day, to_day, previous_from_day, previous_to_day, today, first_day } = summary;
  const isShort = first_day && previous_from_day < first_day && first_day <= previous_to_day;
  return (
    <div className="muted">
      <div>
        {t("compared", {
          days: format.days(from_day, to_day),
          before: format.days(previous_from_day, previous_to_day),
        })}
      </div>
      {from_day <= today && today <= to_day && <div>{t("notOver")}</div>}
      {isShort && <div>{t("shortHistory", { day: format.days(first_day, first_day) })}</div>}
    </div>
  );
}

export default function SalesPage() {
  const filter = useSalesFilter();
  return (
    <SalesFrame startExport={() => call("export_sales", filter)}>
      <Loaded query={useSummary()}>
        {(summary) => (
          <>
            <Compared summary={summary} />
            <Totals summary={summary} />
            <Breakdown summary={summary} />
          </>
        )}
      </Loaded>
    </SalesFrame>
  );
}
