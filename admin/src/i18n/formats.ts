import dayjs from "dayjs";
import "dayjs/locale/ru";
import relativeTime from "dayjs/plugin/relativeTime";
import { useMemo } from "react";

import { language } from "./language";

dayjs.extend(relativeTime);

const NONE = "—";
type Maybe<T> = T | null | undefined;

/** Money, numbers and times in the reader's language and time zone. Nothing is shown as a dash. */
export function useFormats() {
  const lang = language.useValue();
  return useMemo(() => {
    // A reader of English keeps their own order of day and month.
    const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
    const moment = (options: Intl.DateTimeFormatOptions) => {
      const format = new Intl.DateTimeFormat(locale, options);
      return (at: Maybe<string>) => (at ? format.format(new Date(at)) : NONE);
    };
    return {
      money: (minorUnits: Maybe<number>, currency: Maybe<string> = "RUB") =>
        minorUnits == null
          ? NONE
          : (minorUnits / 100).toLocaleString(locale, {
              style: "currency",
              currency: currency ?? "RUB",
              currencyDisplay: "narrowSymbol",
              trailingZeroDisplay: "stripIfInteger",
            }),
      number: (value: Maybe<number>, options?: Intl.NumberFormatOptions) =>
        value?.toLocaleString(locale, options) ?? NONE,
      date: moment({ dateStyle: "medium" }),
      /** A calendar day, which is the same in any time zone. */
      day: (day: Maybe<string>, options: Intl.DateTimeFormatOptions) =>
        moment({ ...options, timeZone: "UTC" })(day),
      days: (first: string, last: string) =>
        new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" }).formatRange(
          new Date(first),
          new Date(last),
        ),
      time: moment({ timeStyle: "short" }),
      dateTime: moment({ dateStyle: "medium", timeStyle: "short" }),
      dateTimeIn: (at: Maybe<string>, zone: Maybe<string>) =>
        moment({ dateStyle: "medium", timeStyle: "short", timeZone: zone ?? "UTC" })(at),
      ago: (at: Maybe<string>) => (at ? dayjs(at).locale(lang).fromNow() : NONE),
    };
  }, [lang]);
}
