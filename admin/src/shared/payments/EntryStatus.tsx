import { defineTexts } from "@/i18n/texts";
import { Status, type Tone } from "@/ui/Status";

import { PaymentStatus } from "./PaymentStatus";

const useTexts = defineTexts({
  REFUNDED: ["Refund", "Возврат"],
  REFUNDING: ["Refund under way", "Возврат в пути"],
  FAILED: ["Refund failed", "Возврат не прошёл"],
});

const REFUND_TONES: Record<string, Tone> = { REFUNDED: "plain", REFUNDING: "warn", FAILED: "bad" };

/** The status of a row of the books: a payment's, or a refund's. */
export function EntryStatus({ status }: { status: string }) {
  const t = useTexts();
  const tone = REFUND_TONES[status];
  return tone ? <Status tone={tone}>{t.code(status)}</Status> : <PaymentStatus status={status} />;
}
