import { Form, Select } from "antd";

import { useTexts } from "./texts";

const DAYS = [0, 1, 2, 3, 4, 5, 6, 7];

/** How far ahead `preorder_days` lets guests order. */
export function useDaysText() {
  const t = useTexts();
  return (days: number | null) =>
    !days
      ? t("noPreorders")
      : days < 3
        ? t(days === 1 ? "todayOnly" : "tomorrowToo")
        : t("daysAhead", { n: days - 1 });
}

export function PreordersField() {
  const t = useTexts();
  const daysText = useDaysText();
  return (
    <Form.Item name="preorder_days" label={t("preorders")} extra={t("preordersHint")}>
      <Select options={DAYS.map((value) => ({ value, label: daysText(value) }))} />
    </Form.Item>
  );
}
