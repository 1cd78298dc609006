/** "18:00", "9.30", "2330", "23" or "24:00" as HH:mm; or null. */
export function readTime(typed: string): string | null {
  const [, hour, minute = "00"] = /^(\d\d??)(?:[:., ]?([0-5]\d))?$/.exec(typed.trim()) ?? [];
  const time = hour && `${hour.padStart(2, "0")}:${minute}`;
  return time && time <= "24:00" ? time : null;
}

/** Whether a date of the API is one moment everywhere, and not a time on each restaurant's clock. */
export const hasOffset = (date: string) => /T\d\d:\d\d:[\d.]+(Z|[+-][\d:]+)$/.test(date);
