import { Table, type TableColumnType } from "antd";

import { useFormats } from "@/i18n/formats";
import { Plot } from "@/shared/sales/Plot";
import { Section } from "@/ui/Section";
import { useUrlState } from "@/ui/useUrlState";

import { useKind } from "./LossList";
import { KINDS, type Cause, type LossSummary } from "./summary";
import { useTexts } from "./texts";
import { useLossWords } from "./useLossWords";

const COLOURS = { STOP: "#c77d0a", CLOSURE: "#31588a", INCIDENT: "#8d6bb0", ORDER: "#b3261e" };
const LABELS = {
  DAY: { weekday: "short", day: "numeric", month: "short" },
  MONTH: { month: "short", year: "numeric" },
} as const;

/** Each total is also the button that shows its kind alone. */
function Totals({ summary }: { summary: LossSummary }) {
  const t = useTexts();
  const words = useLossWords(summary.currency);
  const chosen = useKind();
  const [, setUrl] = useUrlState();
  return (
    <div className="sales-totals" role="group" aria-label={t("kind")}>
      {KINDS.map((kind) => {
        const sum = summary.kinds.find((one) => one.kind === kind);
        return (
          <button
            key={kind}
            type="button"
            aria-pressed={kind === chosen}
            onClick={() => setUrl({ kind: kind !== chosen && kind }, { replace: true })}
          >
            <span className="muted">{t(`all${kind}`)}</span>
            <strong>{sum ? words.cost(kind, sum.amount) : t("noneOfKind")}</strong>
            {sum && <span className="muted">{words.extent(sum)}</span>}
          </button>
        );
      })}
    </div>
  );
}

export function Overview({ summary }: { summary: LossSummary }) {
  const t = useTexts();
  const format = useFormats();
  const words = useLossWords(summary.currency);
  const chosen = useKind();
  const kinds = chosen ? [chosen] : KINDS;
  const causes = summary.causes.filter((cause) => kinds.includes(cause.kind));
  const title = t(`by${summary.step}`);
  const columns: TableColumnType<Cause>[] = [
    {
      title: t("cause"),
      render: (_, row) => (
        <>
          {row.cause_name}
          <div className="muted">
            {t(row.kind)} · {words.extent(row)}
          </div>
        </>
      ),
    },
    { title: t("lost"), align: "end", render: (_, row) => words.cost(row.kind, row.amount) },
  ];
  return (
    <>
      <Totals summary={summary} />
      {causes.some((cause) => cause.amount) && (
        <Section title={title}>
          <Plot
            isStacked
            title={title}
            labels={summary.plot.map(({ day }) => format.day(day, LABELS[summary.step]))}
            format={words.estimate}
            series={kinds.map((kind) => ({
              name: t(`all${kind}`),
              colour: COLOURS[kind],
              values: summary.plot.map(({ amounts }) => amounts[kind] ?? 0),
            }))}
          />
        </Section>
      )}
      {causes.length > 0 && (
        <Section title={t("byCause")}>
          <Table<Cause>
            size="small"
            pagination={false}
            columns={columns}
            dataSource={causes}
            rowKey={(row) => `${row.kind} ${row.cause}`}
          />
        </Section>
      )}
    </>
  );
}
