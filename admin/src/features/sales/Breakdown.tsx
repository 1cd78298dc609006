import { Radio, Table, type TableColumnType } from "antd";
import dayjs from "dayjs";

import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { useSalesFilter, type Figures, type Summary } from "@/shared/sales/filter";
import { Plot } from "@/shared/sales/Plot";
import { Blank } from "@/ui/Blank";
import { usePaging } from "@/ui/ListTable";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import { useUrlState } from "@/ui/useUrlState";

import { MEASURES, useFigure, useMeasure } from "./measures";
import { useTexts } from "./texts";

const SPLITS = ["DAY", "MONTH", "HOUR", "RESTAURANT", "PRODUCT", "PROMOTION"] as const;
const RANKED = 10;
const MOST_DAYS = 100;

type Split = (typeof SPLITS)[number];
type Line = Row<"sales_report", never, { previous: Figures }>;
type Props = { lines: Line[]; split: Split; title: string; currency: string };

function useLabel(split: Split) {
  const format = useFormats();
  return ({ id, day, name }: Line) => {
    if (split === "HOUR") return `${String(id).padStart(2, "0")}:00`;
    if (split === "MONTH") return format.day(day, { month: "short", year: "numeric" });
    return name ?? format.day(day, { weekday: "short", day: "numeric", month: "short" });
  };
}

function Lines({ lines, split, title, currency }: Props) {
  const t = useTexts();
  const format = useFormats();
  const [chosen, figure, label] = [useMeasure(), useFigure(currency), useLabel(split)];
  const { range, pager } = usePaging(31);
  const numbers = (key: string, render: (line: Line) => string, isMain: boolean): TableColumnType<Line> => ({
    key,
    title: t.code(key),
    align: "end",
    className: isMain ? "figure" : "figure off-phone",
    render: (_, line) => render(line),
  });
  const columns: TableColumnType<Line>[] = [
    {
      key: split,
      title: t(split),
      className: split === "MONTH" ? "nowrap" : "name",
      render: (_, line) => label(line),
    },
    numbers(chosen, (line) => figure(chosen, line[chosen]), true),
    numbers("before", (line) => figure(chosen, line.previous[chosen]), true),
    ...(split === "PRODUCT" ? [numbers("quantity", (line) => format.number(line.quantity), false)] : []),
    ...MEASURES.filter((name) => name !== chosen && !(name === "fees" && split === "PRODUCT")).map((name) =>
      numbers(name, (line) => figure(name, line[name]), false),
    ),
  ];
  return (
    <>
      <div className="table sales-lines" tabIndex={0} role="group" aria-label={title}>
        <Table<Line>
          size="small"
          pagination={false}
          columns={columns}
          dataSource={lines.slice(range.offset, range.offset + range.limit)}
          rowKey={(line) => `${line.id} ${line.day}`}
        />
      </div>
      {pager(lines.length)}
    </>
  );
}

function Report(props: Props) {
  const { split, title, currency } = props;
  const t = useTexts();
  const [measure, figure, label] = [useMeasure(), useFigure(currency), useLabel(split)];
  const isRanking = split === "RESTAURANT" || split === "PRODUCT" || split === "PROMOTION";
  const lines = isRanking
    ? [...props.lines].sort((one, other) => (other[measure] ?? 0) - (one[measure] ?? 0))
    : props.lines;
  const plotted = isRanking ? lines.slice(0, RANKED) : lines;
  if (measure === "fees" && split === "PRODUCT") return <Blank title={t("noFees")} />;
  if (
    !lines.flatMap((line) => [line, line.previous]).some((it) => it.orders || it.failures || it.cancellations)
  )
    return <Blank title={t("none")} />;
  return (
    <>
      <Plot
        {...{ title, isRanking }}
        labels={plotted.map(label)}
        format={(value) => figure(measure, value)}
        series={[
          { name: t(measure), values: plotted.map((line) => line[measure]) },
          { name: t("before"), values: plotted.map((line) => line.previous[measure]) },
        ]}
      />
      {plotted.length < lines.length && <p className="muted">{t("top", { n: RANKED })}</p>}
      <Lines {...props} lines={lines} />
    </>
  );
}

export function Breakdown({ summary }: { summary: Summary }) {
  const t = useTexts();
  const [url, setUrl] = useUrlState();
  const measure = useMeasure();
  const days = dayjs(summary.to_day).diff(summary.from_day, "day") + 1;
  const usual = days === 1 ? "HOUR" : days > MOST_DAYS ? "MONTH" : "DAY";
  const split = SPLITS.find((name) => name === url.by) ?? usual;
  const args = { ...useSalesFilter(), split };
  const report = useRows<Line>("sales_report", {}, { args, poll: 60_000 });
  const title = t(`by${split}`, { measure: t(measure) });
  const lead = split === "MONTH" ? t("months", { n: days }) : t.code(`${split}Note`, t("counted"));
  return (
    <Section title={title} lead={measure === "fees" ? `${lead} ${t("freeDelivery")}` : lead}>
      <div role="radiogroup" aria-label={t("split")}>
        <Radio.Group
          className="sales-splits"
          optionType="button"
          options={t.options(SPLITS)}
          value={split}
          onChange={({ target }) => setUrl({ by: target.value as Split }, { replace: true })}
        />
      </div>
      <Loaded query={report}>
        {(lines) => <Report {...{ lines, split, title }} currency={summary.currency} />}
      </Loaded>
    </Section>
  );
}
