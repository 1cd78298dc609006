import { call } from "@/api/client";
import { useFormats } from "@/i18n/formats";
import { useSalesFilter, useSummary } from "@/shared/sales/filter";
import { SalesFrame } from "@/shared/sales/SalesFrame";
import { Loaded } from "@/ui/Loaded";

import { Breakdown } from "./Breakdown";
import "./sales.css";
import { useTexts } from "./texts";
import { Totals } from "./Totals";

export default function SalesPage() {
  const t = useTexts();
  const format = useFormats();
  const filter = useSalesFilter();
  return (
    <SalesFrame startExport={() => call("export_sales", filter)}>
      <Loaded query={useSummary()}>
        {(summary) => (
          <>
            <p className="muted">
              {t("compared", {
                days: format.days(summary.from_day, summary.to_day),
                before: format.days(summary.previous_from_day, summary.previous_to_day),
              })}
            </p>
            <Totals summary={summary} />
            <Breakdown summary={summary} />
          </>
        )}
      </Loaded>
    </SalesFrame>
  );
}
