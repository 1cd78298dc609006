import { Button } from "antd";
import { useState } from "react";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { TextField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";

import type { Order } from "./order";
import { useTexts } from "./texts";

export function CancelOrder({ order }: { order: Order }) {
  const t = useTexts();
  const { may } = useMe();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {order.can_cancel && may("orders.cancel") && (
        <Button danger onClick={() => setOpen(true)}>
          {t("cancelOrder")}
        </Button>
      )}
      {isOpen && (
        <FormDialog<{ reason: string }>
          title={t("cancelTitle", { id: `${order.id}` })}
          ok={t("cancelOk")}
          back={t("keepOrder")}
          danger
          onSubmit={({ reason }) => change("cancel_order", { order_id: order.id, reason })}
          onClose={() => setOpen(false)}
        >
          <TextField
            name="reason"
            label={t("cancelReason")}
            extra={t("cancelReasonHint")}
            isRequired
            autoFocus
          />
        </FormDialog>
      )}
    </>
  );
}
