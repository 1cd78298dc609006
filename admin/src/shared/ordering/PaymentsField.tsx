import { Checkbox, Form } from "antd";

import { paidOnReceipt, type Ordering } from "./settings";
import { useTexts } from "./texts";

export const offeredIds = (ordering: Ordering) => paidOnReceipt(ordering).map((type) => type.id);

/** The usual ones are saved as no choice, so that they go on following iiko. */
export function paymentChange({ iiko_payment_types: types }: Ordering, ids: string[] | undefined) {
  const isUsual = types.every((type) => type.is_usual === ids?.includes(type.id));
  return ids && { payment_type_ids: isUsual ? null : ids };
}

/** The field, as a conflict shows it. */
export function usePaymentsName({ iiko_payment_types: types }: Ordering) {
  const show = (ids: string[]) =>
    types.flatMap(({ id, name }) => (ids.includes(id) ? [name] : [])).join(", ");
  return { label: useTexts()("payment"), show };
}

export function PaymentsField({ ordering }: { ordering: Ordering }) {
  const t = useTexts();
  const options = ordering.iiko_payment_types.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Form.Item
      name="payment_type_ids"
      label={t("payment")}
      extra={t("paymentHint")}
      rules={[{ type: "array", min: 1, message: t("choosePayment") }]}
    >
      <Checkbox.Group className="payment-types" options={options} aria-label={t("payment")} />
    </Form.Item>
  );
}
