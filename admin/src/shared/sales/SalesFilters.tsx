import { Button } from "antd";
import dayjs from "dayjs";

import { DateFilter } from "@/shared/dates/DateFilter";
import { RestaurantFilter } from "@/shared/restaurants/RestaurantFilter";
import { SelectFilter } from "@/ui/Filters";
import { useUrlState } from "@/ui/useUrlState";

import { useSummary } from "./filter";
import { useTexts } from "./texts";

function Periods() {
  const t = useTexts();
  const [, setUrl] = useUrlState();
  const summary = useSummary().data;
  const today = summary?.today ?? dayjs().format("YYYY-MM-DD");
  const last = (days: number) =>
    dayjs(today)
      .subtract(days - 1, "day")
      .format("YYYY-MM-DD");
  const starts = { today, week: last(7), month: last(28), year: last(365), always: summary?.first_day };
  return (
    <div className="row sales-periods" role="group" aria-label={t("period")}>
      {Object.entries(starts).map(([name, from]) => {
        const isChosen = !!from && summary?.from_day === from && summary.to_day === today;
        return (
          <Button
            key={name}
            type={isChosen ? "primary" : "default"}
            aria-pressed={isChosen}
            disabled={!from}
            onClick={() => setUrl({ from, to: today })}
          >
            {t.code(name)}
          </Button>
        );
      })}
    </div>
  );
}

/** The period, restaurant and currency of a report, kept in the address. */
export function SalesFilters() {
  const t = useTexts();
  const currencies = useSummary().data?.currencies ?? [];
  return (
    <div className="row sales-filters">
      <Periods />
      <DateFilter />
      <RestaurantFilter />
      {currencies.length > 1 && (
        <SelectFilter name="currency" label={t("currency")} options={t.options(currencies)} />
      )}
    </div>
  );
}
