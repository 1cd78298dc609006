import { Form, type FormItemProps } from "antd";

import { DateTimeField } from "./DateTimeField";
import { useTexts } from "./texts";
import { hasOffset } from "./times";

const ENDS = ["starts_at", "ends_at"] as const;
type End = (typeof ENDS)[number];

type Props = { label: (end: End) => string; refused?: (end: End) => FormItemProps };

/** A form's `starts_at` and `ends_at`, which go by each restaurant's clock. */
export function PeriodFields({ label, refused }: Props) {
  const t = useTexts();
  const dates = { starts_at: Form.useWatch<string>("starts_at"), ends_at: Form.useWatch<string>("ends_at") };
  return (
    <div className="columns">
      {ENDS.map((end) => (
        <Form.Item
          key={end}
          name={end}
          label={label(end)}
          extra={hasOffset(dates[end] ?? "") && t("oneMoment")}
          {...refused?.(end)}
        >
          <DateTimeField label={label(end)} isEnd={end === "ends_at"} />
        </Form.Item>
      ))}
    </div>
  );
}
