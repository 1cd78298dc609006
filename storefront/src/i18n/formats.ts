import type { Hours } from "@/api/types";

import { language } from "./language";

/** Making a format is slow, and a menu has a hundred prices. */
const moneyFormats: Record<string, Intl.NumberFormat> = {};
const moneyFormat = (locale: string, currency: string, minimumFractionDigits: number) =>
  (moneyFormats[`${locale} ${currency} ${minimumFractionDigits}`] ??= new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits,
  }));

export function useFormats() {
  const locale = language.useValue() === "en" ? "en-GB" : "ru-RU";
  // 1 January 2024 was a Monday.
  const weekday = (day: number) => new Date(2024, 0, day).toLocaleDateString(locale, { weekday: "short" });
  const weekdays = (days?: number[]) => (days && days.length < 7 ? days.map(weekday).join(", ") : "");
  return {
    money: (minorUnits: number, currency: string) =>
      moneyFormat(locale, currency, minorUnits % 100 ? 2 : 0).format(minorUnits / 100),
    number: (value: number, maximumFractionDigits = 1) =>
      value.toLocaleString(locale, { maximumFractionDigits }),
    distance: (meters: number) =>
      (meters < 1000 ? Math.round(meters / 10) * 10 : meters / 1000).toLocaleString(locale, {
        style: "unit",
        unit: meters < 1000 ? "meter" : "kilometer",
        maximumFractionDigits: meters < 10_000 ? 1 : 0,
      }),
    moment: (iso: string) =>
      new Date(iso).toLocaleString(locale, {
        day: "numeric",
        month: "long",
        hour: "2-digit",
        minute: "2-digit",
      }),
    time: (iso: string) => new Date(iso).toLocaleTimeString(locale, { timeStyle: "short" }),
    date: (iso: string) => new Date(iso).toLocaleDateString(locale, { dateStyle: "long" }),
    /** "in 5 minutes", rounded up. */
    after(seconds: number) {
      const [unit, size] =
        seconds > 5400
          ? (["hour", 3600] as const)
          : seconds > 60
            ? (["minute", 60] as const)
            : (["second", 1] as const);
      return new Intl.RelativeTimeFormat(locale).format(Math.ceil(seconds / size), unit);
    },
    hours: (periods: Hours) =>
      periods.map(({ days, from, to }) => `${weekdays(days)} ${from}–${to}`.trim()).join("; "),
    phone: (number: string) =>
      number.replace(/^\+7(\d{3})(\d{3})(\d\d)(\d\d)$/, "+7\u00a0$1\u00a0$2\u2011$3\u2011$4"),
  };
}
