import { Alert } from "antd";
import { useEffect } from "react";

import { eq } from "@/api/filters";
import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";

import type { Order } from "./order";
import { useTexts } from "./texts";

/** Seeing an order's troubles is reading its notices. Should that fail, they simply stay unread. */
function useReadNotices(order: Order) {
  const query = { select: "id", order_id: eq(order.id), read_at: "is.null" };
  const options = { enabled: !!order.is_flagged, poll: 5000 };
  const unread = useRows<Row<"notices", "id">>("notices", query, options).data;
  useEffect(() => {
    if (unread?.length) change("read_notices", { notice_ids: unread.map(({ id }) => id) }).catch(() => {});
  }, [unread]);
}

export function Troubles({ order }: { order: Order }) {
  const t = useTexts();
  const { money } = useFormats();
  useReadNotices(order);
  const status = t.code(order.kitchen_status).toLowerCase();
  const iikoSaid = (words: string | null) => words && t("iikoSaid", { words });
  const failure = order.failure_message;
  return (
    <>
      {order.is_test && <Alert type="info" role="note" showIcon message={t("testText")} />}
      {order.status === "FAILED" && (
        <Alert
          type="error"
          showIcon
          message={order.is_test ? failure : t("guestWasTold", { words: failure })}
          description={iikoSaid(order.iiko_error)}
        />
      )}
      {order.failure_code === "DELIVERY_SETUP" && (
        <Alert type="warning" showIcon message={t("checkZones")} description={t("checkZonesText")} />
      )}
      {order.total_differs && (
        <Alert
          type="error"
          showIcon
          message={t("totalDiffers")}
          description={t("totalDiffersText", {
            ours: money(order.total, order.currency),
            till: money(order.kitchen_total, order.currency),
          })}
        />
      )}
      {order.needs_attention && (
        <Alert
          type="warning"
          showIcon
          message={t("checkKitchen")}
          description={status ? t("kitchenHas", { status }) : t("kitchenMayHave")}
        />
      )}
      {order.cancel_status === "PENDING" && <Alert type="info" showIcon message={t("cancelling")} />}
      {order.cancel_status === "FAILED" && (
        <Alert type="error" showIcon message={t("notCancelled")} description={iikoSaid(order.cancel_error)} />
      )}
    </>
  );
}
