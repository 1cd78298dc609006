import { language } from "@/i18n/language";

import { useTexts } from "./texts";

const DAY = 86_400_000;

/** Days and times on a restaurant's clock. */
export function useDueText(zone: string | null | undefined) {
  const t = useTexts();
  const locale = language.useValue() === "en" ? "en-GB" : "ru-RU";
  const timeZone = zone ?? "UTC";
  const date = (at: string | number) =>
    new Date(at).toLocaleDateString(locale, { timeZone, weekday: "short", day: "numeric", month: "short" });
  const clock = (at: string, timeZone?: string) =>
    new Date(at).toLocaleTimeString(locale, { timeZone, hour: "2-digit", minute: "2-digit" });
  function day(at: string) {
    const now = Date.now();
    return date(at) === date(now) ? t("today") : date(at) === date(now + DAY) ? t("tomorrow") : date(at);
  }
  const time = (at: string) => clock(at, timeZone);
  const isElsewhere = (at: string) => time(at) !== clock(at);
  const whole = (at: string) => t(isElsewhere(at) ? "dueThere" : "due", { day: day(at), time: time(at) });
  return { day, time, isElsewhere, whole };
}
