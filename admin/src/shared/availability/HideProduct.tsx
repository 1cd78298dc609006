import { Alert, Form, Input, type ButtonProps } from "antd";
import dayjs from "dayjs";
import { useState } from "react";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import type { Row } from "@/api/types";
import { DateTimeField } from "@/shared/dates/DateTimeField";
import { useRestaurantName } from "@/shared/restaurants/useRestaurants";
import { ActionButton } from "@/ui/ActionButton";
import { FormDialog } from "@/ui/FormDialog";

import { useTexts } from "./texts";

export type Place = { productId: number; restaurantId: number };

/** The API would read a time without an offset by the restaurant's clock, and this page shows the reader's. */
function byOwnClock(end: string) {
  const [day, time = "24:00"] = end.split("T");
  return dayjs(`${day}T${time}`).toISOString();
}

/** A dialog. Render it only while it is open, and only for `availability.write`. */
export function HideProduct(props: Place & { productName: string; onClose: () => void }) {
  const t = useTexts();
  const restaurant = useRestaurantName()(props.restaurantId);
  const place = { product_id: props.productId, restaurant_id: props.restaurantId };
  const hiding = useRow<Row<"hidings", "version" | "reason">>("hidings", {
    product_id: eq(props.productId),
    restaurant_id: eq(props.restaurantId),
    is_by_head_office: `is.${useMe().isHeadOffice}`,
  }).data;
  const [isSaving, setSaving] = useState(false);
  async function hide({ reason, ends_at: end }: { reason: string; ends_at?: string | null }) {
    const args = { ...place, reason, ends_at: end && byOwnClock(end), version: hiding?.version ?? 0 };
    setSaving(true);
    await change("hide_product", args).finally(() => setSaving(false));
  }
  return (
    <FormDialog
      title={t("hideTitle", { product: props.productName })}
      ok={t("hideOk")}
      onSubmit={hide}
      done={t("hidden")}
      onClose={props.onClose}
    >
      <p className="muted">{restaurant ? t("hideLead", { restaurant }) : t("hideLeadUnnamed")}</p>
      {hiding && !isSaving && (
        <Alert
          showIcon
          type="warning"
          style={{ marginBottom: 16 }}
          message={t("hiddenAlready", { reason: hiding.reason })}
        />
      )}
      <Form.Item name="reason" label={t("reason")} rules={[{ required: true, whitespace: true }]}>
        <Input.TextArea autoFocus rows={2} maxLength={1000} />
      </Form.Item>
      <Form.Item name="ends_at" label={t("endsAt")} extra={t("endsAtHint")}>
        <DateTimeField label={t("endsAt")} isEnd />
      </Form.Item>
    </FormDialog>
  );
}

/** Ends the hidings that the reader may end. */
export function ShowProduct({ productId, restaurantId, size }: Place & Pick<ButtonProps, "size">) {
  const t = useTexts();
  const show = () => change("show_product", { product_id: productId, restaurant_id: restaurantId });
  return (
    <ActionButton size={size} run={show} done={t("shown")}>
      {t("show")}
    </ActionButton>
  );
}
