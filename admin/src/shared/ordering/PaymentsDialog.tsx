import { Button, Modal } from "antd";

import { eq } from "@/api/filters";
import { change } from "@/api/queries";
import { ProblemList } from "@/shared/sync/ProblemList";
import { RecordForm } from "@/ui/RecordForm";

import { OrderingState } from "./facts";
import { offeredIds, paymentChange, PaymentsField, usePaymentsName } from "./PaymentsField";
import type { Ordering } from "./settings";
import { useTexts } from "./texts";

type Values = { payment_type_ids: string[] };

/** Follows the first turning on of ordering, since only that brings iiko's payment types. */
export function PaymentsDialog({ ordering, onClose }: { ordering: Ordering; onClose: () => void }) {
  const t = useTexts();
  const { restaurant_id } = ordering;
  const title = t("paymentTitle", { name: ordering.restaurant_name });
  const payments = usePaymentsName(ordering);

  async function save({ payment_type_ids: ids }: Partial<Values>, version?: number) {
    const changes = paymentChange(ordering, ids);
    if (changes) await change("configure_ordering", { restaurant_id, version, changes });
  }

  if (!ordering.iiko_payment_types.length)
    return (
      <Modal open title={title} footer={<Button onClick={onClose}>{t("later")}</Button>} onCancel={onClose}>
        <div className="stack">
          <OrderingState ordering={ordering} />
          <ProblemList query={{ restaurant_id: eq(restaurant_id), job: eq("ORDER_TERMS") }} poll={3000} />
        </div>
      </Modal>
    );
  return (
    <RecordForm<Values>
      dialog={{ title, ok: t("done"), onClose }}
      values={{ payment_type_ids: offeredIds(ordering) }}
      version={ordering.version ?? 0}
      fields={{ payment_type_ids: payments }}
      onSave={save}
    >
      <PaymentsField ordering={ordering} />
    </RecordForm>
  );
}
