import { Checkbox, Form, Input, type FormItemProps } from "antd";

/** What Form.Item gives the control inside it. */
export type ControlProps<Value> = { id?: string; value?: Value; onChange?: (value: Value) => void };

type TextProps = FormItemProps & { isRequired?: boolean; autoFocus?: boolean; placeholder?: string };

/** One line of text, as long as the database's `platform.label` may be. */
export function TextField({ isRequired, autoFocus, placeholder, ...item }: TextProps) {
  return (
    <Form.Item rules={isRequired ? [{ required: true, whitespace: true }] : undefined} {...item}>
      <Input maxLength={200} autoFocus={autoFocus} placeholder={placeholder} />
    </Form.Item>
  );
}

export function TextAreaField({ rows = 2, ...item }: FormItemProps & { rows?: number }) {
  return (
    <Form.Item {...item}>
      <Input.TextArea rows={rows} />
    </Form.Item>
  );
}

export function FlagField({ label, ...item }: FormItemProps) {
  return (
    <Form.Item valuePropName="checked" {...item}>
      <Checkbox>{label}</Checkbox>
    </Form.Item>
  );
}
