import { useFormats } from "@/i18n/formats";

import type { Kind, Sum } from "./summary";
import { useTexts } from "./texts";

type Times = Pick<Sum, "seconds" | "unestimated_seconds">;

export function useLossWords(currency: string) {
  const t = useTexts();
  const format = useFormats();
  const length = (seconds: number) =>
    seconds < 3600
      ? t("minutes", { n: Math.max(1, Math.round(seconds / 60)) })
      : t("hours", {
          n: format.number(seconds / 3600, { maximumFractionDigits: seconds < 360_000 ? 1 : 0 }),
        });
  /** An estimate has no kopecks. */
  const estimate = (amount: number) => format.money(Math.round(amount / 100) * 100, currency);
  const time = ({ seconds, unestimated_seconds: unknown }: Times) =>
    unknown > 0 && unknown < seconds
      ? t("partly", { time: length(seconds), unknown: length(unknown) })
      : t("ofOpening", { time: length(seconds) });
  return {
    estimate,
    time,
    cost: (kind: Kind, amount: number | null) => {
      if (amount === null) return t("tooLittle");
      return kind === "ORDER" ? format.money(amount, currency) : `≈\u00a0${estimate(amount)}`;
    },
    extent: (sum: Sum) =>
      sum.kind === "ORDER"
        ? t("failed", {
            n: sum.orders,
            total: format.money(sum.orders_total, currency),
            again: sum.placed_again,
          })
        : time(sum),
  };
}
