import type { ReactNode } from "react";
import { Link } from "react-router-dom";

import type { Query, Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Blank } from "@/ui/Blank";
import { ListTable, type Column } from "@/ui/ListTable";
import { Status, type Tone } from "@/ui/Status";

import { useFailureTexts } from "./failures";
import { useSyncTexts } from "./texts";
import { Trigger } from "./Trigger";

export type Counts = Record<"created" | "updated" | "unchanged" | "invalid" | "missing", number>;
export type Import = Row<
  "import_runs",
  "id" | "outcome" | "restaurant",
  {
    statistics: Partial<
      Record<"dishes" | "prices" | "modifiers" | "links", Partial<Counts>> &
        Record<"categories" | "groups" | "issues", number>
    >;
  }
>;

const TONES: Record<string, Tone> = {
  RUNNING: "info",
  APPLIED: "good",
  ACCEPTED: "good",
  WITH_ISSUES: "warn",
  FAILED: "bad",
};

export function ImportOutcome({ run }: { run: Import }) {
  const t = useSyncTexts();
  if (run.is_held) return <Status tone="warn">{t("HELD")}</Status>;
  if (run.error_code === "SUSPICIOUS_SHRINK" && !run.accepted_run_id)
    return <Status tone="warn">{t("notApplied")}</Status>;
  return <Status tone={TONES[run.outcome]}>{t.code(run.outcome)}</Status>;
}

function Summary({ run }: { run: Import }) {
  const t = useSyncTexts();
  const failures = useFailureTexts();
  if (run.error_code) return failures.code(run.error_code, failures("unknown"));
  return (["created", "updated", "invalid", "missing"] as const)
    .flatMap((key) => (run.statistics.dishes?.[key] ? [t(key, { n: run.statistics.dishes[key] })] : []))
    .join(", ");
}

type Props = { query: Query; isOfOne?: boolean; filters?: ReactNode; isFiltered?: boolean };

/** Menu imports. `isOfOne` makes it the short list on a restaurant's own page. */
export function ImportList({ query, isOfOne, ...list }: Props) {
  const t = useSyncTexts();
  const format = useFormats();
  const columns: Column<Import>[] = [
    {
      title: t("started"),
      render: (_, run) => (
        <>
          <Link to={`/runs/${run.id}`} className="figure">
            {format.dateTime(run.started_at)}
          </Link>
          {!isOfOne && <div className="on-phone">{run.restaurant}</div>}
          <div className="muted on-phone">
            <Summary run={run} />
          </div>
        </>
      ),
    },
    { title: t("restaurant"), dataIndex: "restaurant", className: "off-phone", hidden: isOfOne },
    { title: t("outcome"), render: (_, run) => <ImportOutcome run={run} /> },
    { title: t("changes"), className: "off-phone", render: (_, run) => <Summary run={run} /> },
    {
      title: t("trigger"),
      className: "off-phone",
      hidden: isOfOne,
      render: (_, run) => <Trigger run={run} />,
    },
  ];
  return (
    <ListTable<Import>
      {...list}
      source="import_runs"
      query={{ ...query, order: "id.desc" }}
      options={{ poll: 30_000 }}
      columns={columns}
      urlPrefix={isOfOne ? "import" : ""}
      pageSize={isOfOne ? 5 : undefined}
      empty={<Blank title={t("noImports")} text={t("noImportsText")} />}
    />
  );
}
