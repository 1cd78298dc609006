import { Button, Modal } from "antd";

import { eq } from "@/api/filters";
import { change } from "@/api/queries";
import { ProblemList } from "@/shared/sync/ProblemList";
import { FormDialog } from "@/ui/FormDialog";

import { OrderingState } from "./facts";
import { offeredIds, paymentChange, PaymentsField } from "./PaymentsField";
import type { Ordering } from "./settings";
import { useTexts } from "./texts";

type Values = { payment_type_ids: string[] };

/** Follows the first turning on of ordering, since only that brings iiko's payment types. */
export function PaymentsDialog({ ordering, onClose }: { ordering: Ordering; onClose: () => void }) {
  const t = useTexts();
  const { restaurant_id } = ordering;
  const title = t("paymentTitle", { name: ordering.restaurant_name });

  async function save(_: Values, { payment_type_ids: ids }: Partial<Values>) {
    const changes = paymentChange(ordering, ids);
    if (changes) await change("configure_ordering", { restaurant_id, changes });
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
    <FormDialog<Values>
      title={title}
      ok={t("done")}
      initial={{ payment_type_ids: offeredIds(ordering) }}
      onSubmit={save}
      onClose={onClose}
    >
      <PaymentsField ordering={ordering} />
    </FormDialog>
  );
}
