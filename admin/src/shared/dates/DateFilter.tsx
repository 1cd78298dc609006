import { DatePicker } from "antd";
import dayjs, { type Dayjs } from "dayjs";

import { language } from "@/i18n/language";
import { defineTexts } from "@/i18n/texts";
import { useUrlState } from "@/ui/useUrlState";

import "./dates.css";

const useTexts = defineTexts({ from: ["From date", "С даты"], to: ["To date", "По дату"] });

const FORMATS = {
  en: ["D MMM YYYY", "DD.MM.YYYY", "YYYY-MM-DD"],
  ru: ["DD.MM.YYYY", "D.M.YYYY", "YYYY-MM-DD"],
};

function useDays() {
  const [url, setUrl] = useUrlState();
  const day = (text = "") => (/^\d{4}-\d\d-\d\d$/.test(text) ? dayjs(text) : null);
  return { from: day(url.from), to: day(url.to), setUrl };
}

/** Where the chosen days, both included, begin and end in the reader's time zone. */
export function useDateBounds() {
  const { from, to } = useDays();
  return { from: from?.toISOString(), before: to?.add(1, "day").toISOString() };
}

/** For the key `and`: the column falls on the chosen days. */
export function useDateFilter(column: string) {
  const { from, before } = useDateBounds();
  const bounds = [from && `${column}.gte.${from}`, before && `${column}.lt.${before}`].filter(Boolean);
  return bounds.length ? `(${bounds.join(",")})` : undefined;
}

/** `from` and `to` in the address. Two pickers, since a range's two months do not fit a phone. */
export function DateFilter() {
  const t = useTexts();
  const format = FORMATS[language.useValue()];
  const { setUrl, ...days } = useDays();
  const pickers = (["from", "to"] as const).map((end) => (
    <DatePicker
      key={end}
      aria-label={t(end)}
      placeholder={t(end)}
      format={format}
      value={days[end]}
      minDate={end === "to" ? (days.from ?? undefined) : undefined}
      maxDate={end === "from" ? (days.to ?? undefined) : undefined}
      onChange={(day: Dayjs | null) => setUrl({ [end]: day?.format("YYYY-MM-DD") })}
    />
  ));
  return <div className="row tight date-filter">{pickers}</div>;
}
