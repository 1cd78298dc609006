import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRow } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { useAuthorName } from "@/shared/authors/useAuthorName";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { EntryStatus } from "@/shared/payments/EntryStatus";
import { LoadFailure } from "@/ui/Loaded";
import { Status, type Tone } from "@/ui/Status";

import type { Payment, Refund } from "./payment";
import { RefundDialog } from "./RefundDialog";
import { useQuantity, useTexts } from "./texts";

const RECEIPT_TONES: Record<string, Tone> = { SUCCEEDED: "good", FAILED: "bad", MISSING: "bad" };

function RefundRow({ refund, currency }: { refund: Refund; currency: string | null }) {
  const t = useTexts();
  const format = useFormats();
  const [quantity, author] = [useQuantity(), useAuthorName()];
  const by = refund.origin === "STAFF" ? author(refund.created_by) : t.code(refund.origin);
  return (
    <div>
      <div className="row between">
        <b className="figure">{format.money(-refund.amount, currency)}</b>
        <EntryStatus status={refund.status} />
      </div>
      <div>{refund.lines.map((line) => `${line.name} × ${quantity(line)}`).join("; ")}</div>
      {refund.reason && <div className="order-comment">{refund.reason}</div>}
      <small className="muted">
        {[format.dateTime(refund.created_at), by, refund.error].filter(Boolean).join(" · ")}
      </small>
    </div>
  );
}

/** What has become of a payment. */
export function RefundsAndReceipts({ paymentId }: { paymentId: number }) {
  const t = useTexts();
  const { may } = useMe();
  const query = useRow<Payment>("payments", { id: eq(paymentId) }, { poll: 5000 });
  const payment = query.data;
  if (!payment) return <LoadFailure query={query} />;
  return (
    <>
      {payment.refunds.map((refund) => (
        <RefundRow key={refund.id} refund={refund} currency={payment.currency} />
      ))}
      {payment.receipts.map(({ kind, status, refund_id, error }) => (
        <div key={`${kind} ${refund_id}`} className="row between">
          {t.code(kind)}
          <Status tone={RECEIPT_TONES[status]}>{t.code(status)}</Status>
          {error && <small className="muted">{error}</small>}
        </div>
      ))}
      <small className="muted">
        {payment.issuer === "TILL" && <div>{t("byTill")}</div>}
        {payment.yookassa_id && t("inYooKassa", { id: payment.yookassa_id })}
      </small>
      {payment.is_refundable && may("orders.refund") && (
        <div>
          <DialogButton dialog={(close) => <RefundDialog payment={payment} onClose={close} />}>
            {t("refund")}
          </DialogButton>
        </div>
      )}
    </>
  );
}
