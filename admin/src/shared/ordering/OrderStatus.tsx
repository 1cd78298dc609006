import { defineTexts } from "@/i18n/texts";
import { Status, type Tone } from "@/ui/Status";

import { ORDER_STATUSES } from "./statuses";

const useTexts = defineTexts(ORDER_STATUSES);
const TONES: Record<string, Tone> = {
  AWAITING_PAYMENT: "plain",
  SENDING: "warn",
  RECEIVED: "warn",
  COMPLETED: "good",
  CANCELLED: "plain",
  FAILED: "bad",
};

export function OrderStatus({ status }: { status: string }) {
  return <Status tone={TONES[status] ?? "info"}>{useTexts().code(status)}</Status>;
}
