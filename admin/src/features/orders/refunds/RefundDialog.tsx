import { Alert, Form, Radio } from "antd";
import { useState } from "react";

import { change, useAnswer } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { TextAreaField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";
import { NumberField } from "@/ui/NumberField";

import type { Payment } from "./payment";
import { useQuantity, useTexts } from "./texts";

type Values = { is_whole: boolean; quantities?: Record<string, number | string | null>; reason: string };

const chosenLines = ({ is_whole, quantities = {} }: Partial<Values>) =>
  is_whole === false
    ? Object.entries(quantities)
        .filter(([, quantity]) => quantity)
        .map(([position, quantity]) => ({ position: Number(position), quantity }))
    : null;

export function RefundDialog({ payment, onClose }: { payment: Payment; onClose: () => void }) {
  const t = useTexts();
  const format = useFormats();
  const quantity = useQuantity();
  const [form] = Form.useForm<Values>();
  // What the person saw when they decided. A colleague's refund meanwhile makes the server refuse.
  const [seen] = useState(payment);
  const money = (amount: number) => format.money(amount, seen.currency);
  const lines = Form.useWatch(chosenLines, form) ?? null;
  const asked = { payment_id: seen.id, lines };
  const preview = useAnswer<"preview_refund", { amount: number | null; refusal: string | null }>(
    "preview_refund",
    asked,
    { enabled: !!lines?.length },
  );
  const amount = lines ? preview.data?.amount : seen.refundable;
  return (
    <FormDialog<Values>
      form={form}
      title={t("refund")}
      ok={amount ? t("refundSum", { amount: money(amount) }) : t("refund")}
      danger
      done={t("started")}
      initial={{ is_whole: true }}
      onSubmit={(values) =>
        change("refund_payment", {
          payment_id: seen.id,
          lines: chosenLines(values),
          reason: values.reason,
          expected_refundable: seen.refundable,
        })
      }
      onClose={onClose}
    >
      <Form.Item name="is_whole" label={t("what")}>
        <Radio.Group
          options={[
            { value: true, label: t("whole", { amount: money(seen.refundable) }) },
            { value: false, label: t("some"), disabled: seen.unrefunded_lines.length === 0 },
          ]}
        />
      </Form.Item>
      {lines &&
        seen.unrefunded_lines.map((line) => (
          <NumberField
            key={line.position}
            name={["quantities", `${line.position}`]}
            label={line.name}
            extra={t("upTo", { quantity: quantity(line), amount: money(line.total) })}
            inputMode={line.unit ? "decimal" : "numeric"}
          />
        ))}
      {preview.data?.refusal && (
        <Alert className="refusal" type="warning" showIcon message={preview.data.refusal} />
      )}
      <TextAreaField name="reason" label={t("reason")} rules={[{ required: true, whitespace: true }]} />
      <p className="muted">
        {t("final")} {seen.issuer === "TILL" && t("atTheTill")}
      </p>
    </FormDialog>
  );
}
