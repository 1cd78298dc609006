import { useFormats } from "@/i18n/formats";
import { HoursText } from "@/shared/hours/HoursText";
import { Status, type Tone } from "@/ui/Status";

import { OnlinePaymentState } from "./OnlinePayment";
import "./ordering.css";
import { paidOnReceipt, type Ordering } from "./settings";
import { useDaysText } from "./PreordersField";
import { useTexts } from "./texts";

const TONES: Record<string, Tone> = {
  OPEN: "good",
  OFF: "plain",
  CLOSED: "plain",
  PAUSED: "warn",
  NO_CONNECTION: "warn",
};

/** Whether guests can order now, and if not, why and until when. */
export function OrderingState({ ordering: { is_open, reason, opens_at } }: { ordering: Ordering }) {
  const t = useTexts();
  const format = useFormats();
  const state = is_open ? "OPEN" : (reason ?? "OFF");
  const isToday = format.date(opens_at) === format.date(new Date().toISOString());
  const note = opens_at
    ? t("until", { at: (isToday ? format.time : format.dateTime)(opens_at) })
    : t.code(`${state}_TEXT`, "");
  return (
    <div className="ordering-state">
      <Status tone={TONES[state] ?? "bad"}>{t.code(state)}</Status>
      {note && <small className="muted">{note}</small>}
    </div>
  );
}

/** Each setting's label, and how to show it. */
export function useOrderingFacts() {
  const t = useTexts();
  const daysText = useDaysText();
  return [
    {
      label: t("services"),
      show: (row: Ordering) =>
        [row.offers_pickup && t("PICKUP"), row.offers_courier && t("COURIER")].filter(Boolean).join(", "),
    },
    { label: t("hours"), show: (row: Ordering) => <HoursText hours={row.hours} /> },
    { label: t("preorders"), show: (row: Ordering) => daysText(row.preorder_days) },
    {
      label: t("payment"),
      show: (row: Ordering) =>
        paidOnReceipt(row)
          .map((type) => type.name)
          .join(", ") || "—",
    },
    { label: t("online"), show: (row: Ordering) => <OnlinePaymentState ordering={row} /> },
  ];
}
