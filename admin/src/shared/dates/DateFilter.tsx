import dayjs from "dayjs";
import { useState } from "react";

import { useUrlState } from "@/ui/useUrlState";

import "./dates.css";
import { DayField } from "./DayField";
import { useTexts } from "./texts";

/** A year that is still being typed, such as 0020, is no day yet. */
const isDay = (text = "") => /^[1-9]\d{3}-\d\d-\d\d$/.test(text);

/** Where the chosen days, both included, begin and end in the reader's time zone. */
export function useDateBounds() {
  const [url] = useUrlState();
  const [from, to] = [url.from, url.to].map((text) => (isDay(text) ? dayjs(text) : null));
  return { from: from?.toISOString(), before: to?.add(1, "day").toISOString() };
}

/** For the key `and`: the column falls on the chosen days. */
export function useDateFilter(column: string) {
  const { from, before } = useDateBounds();
  const bounds = [from && `${column}.gte.${from}`, before && `${column}.lt.${before}`].filter(Boolean);
  return bounds.length ? `(${bounds.join(",")})` : undefined;
}

function Bound({ end }: { end: "from" | "to" }) {
  const t = useTexts();
  const [url, setUrl] = useUrlState();
  const [typed, setTyped] = useState<string | null>(null);
  function choose(day: string) {
    setTyped(day);
    setUrl({ [end]: isDay(day) ? day : undefined });
  }
  return (
    <label>
      <span className="muted">{t(end)}</span>
      <DayField value={typed ?? url[end] ?? ""} onChange={choose} onBlur={() => setTyped(null)} />
    </label>
  );
}

/** `from` and `to` in the address. */
export function DateFilter() {
  return (
    <div className="row tight date-filter">
      <Bound end="from" />
      <Bound end="to" />
    </div>
  );
}
