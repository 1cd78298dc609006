import { call } from "@/api/client";
import { useAnswer } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { useSalesFilter } from "@/shared/sales/filter";
import { SalesFrame } from "@/shared/sales/SalesFrame";
import { Blank } from "@/ui/Blank";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";

import "../sales.css";
import { LossList, useKind } from "./LossList";
import { Overview } from "./Overview";
import type { LossSummary } from "./summary";
import { useTexts } from "./texts";

function Method() {
  const t = useTexts();
  return (
    <Section title={t("method")}>
      {(["methodOrders", "methodEstimate", "methodOverlap", "methodHistory", "methodBound"] as const).map(
        (key) => (
          <p key={key}>{t(key)}</p>
        ),
      )}
    </Section>
  );
}

export default function LostSalesPage() {
  const t = useTexts();
  const format = useFormats();
  const filter = useSalesFilter();
  const kind = useKind();
  const query = useAnswer<"lost_sales_summary", LossSummary>("lost_sales_summary", filter, { poll: 60_000 });
  return (
    <SalesFrame startExport={() => call("export_lost_sales", { ...filter, kind })}>
      <Loaded query={query}>
        {(summary) => (
          <>
            <div className="muted">
              <div>{format.days(summary.from_day, summary.to_day)}</div>
              <div>{t("lead")}</div>
            </div>
            {summary.causes.length ? (
              <>
                <Overview summary={summary} />
                <LossList currency={summary.currency} />
              </>
            ) : (
              <Blank title={t("none")} text={t("noneText")} />
            )}
          </>
        )}
      </Loaded>
      <Method />
    </SalesFrame>
  );
}
