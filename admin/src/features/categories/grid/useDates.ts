import { useFormats } from "@/i18n/formats";
import { useTexts as useDateTexts } from "@/shared/dates/texts";
import { hasOffset } from "@/shared/dates/times";

import { useTexts } from "../texts";
import type { Item } from "./grid";

/** Gives an item's dates in words. */
export function useDates() {
  const t = useTexts();
  const dateTexts = useDateTexts();
  const format = useFormats();
  function inWords(date: string) {
    if (hasOffset(date)) return dateTexts("byYourClock", { at: format.dateTime(date) });
    const [day, time] = date.split("T");
    return [format.date(`${day}T12:00`), time?.slice(0, 5)].filter(Boolean).join(", ");
  }
  // The API also takes "infinity", which is no limit.
  return (item: Item) =>
    (
      [
        ["from", item.starts_at],
        ["until", item.ends_at],
      ] as const
    ).flatMap(([end, date]) => (date && !date.endsWith("infinity") ? [t(end, { at: inWords(date) })] : []));
}
