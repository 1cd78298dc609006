import { Alert, type AlertProps } from "antd";
import { useEffect, type ReactNode } from "react";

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
  const totals = {
    ours: money(order.total, order.currency),
    till: money(order.kitchen_total, order.currency),
  };
  const kitchen = status ? t("kitchenHas", { status }) : t("kitchenMayHave");
  const told = order.is_test ? failure : t("guestWasTold", { words: failure });
  const alert = (type: AlertProps["type"], message: ReactNode, description?: ReactNode) => (
    <Alert showIcon type={type} message={message} description={description} />
  );
  return (
    <>
      {order.is_test && <Alert type="info" role="note" showIcon message={t("testText")} />}
      {order.is_adults_only && <Alert type="warning" role="note" showIcon message={t("adultsOnly")} />}
      {order.status === "FAILED" && alert("error", told, iikoSaid(order.iiko_error))}
      {order.failure_code === "DELIVERY_SETUP" && alert("warning", t("checkZones"), t("checkZonesText"))}
      {order.total_differs && alert("error", t("totalDiffers"), t("totalDiffersText", totals))}
      {order.needs_attention && alert("warning", t("checkKitchen"), kitchen)}
      {order.cancel_asked_by &&
        alert("info", t.code(`asked by ${order.cancel_asked_by}`), order.cancel_reason)}
      {order.cancel_status === "PENDING" && alert("info", t("cancelling"))}
      {order.cancel_status === "FAILED" &&
        (order.is_cancel_refused || !order.cancel_asked_by
          ? alert("error", t("notCancelled"), iikoSaid(order.cancel_error))
          : alert("info", t("askedTooLate")))}
    </>
  );
}
