import { Form, Input, type FormItemProps, type InputProps } from "antd";
import { useState } from "react";

import { defineTexts } from "@/i18n/texts";

const useTexts = defineTexts({
  whole: ["Enter a whole number, in digits alone.", "Введите целое число, одними цифрами."],
  decimal: ["Enter a number such as 55.75.", "Введите число, например 55,75."],
});

/** A number; or null for a blank; or else the text, for the form to refuse. */
type Entry = number | string | null;
type Props = Pick<InputProps, "inputMode" | "placeholder" | "suffix"> & {
  value?: Entry;
  onChange?: (value: Entry) => void;
};

export function NumberInput({ value = null, onChange, ...input }: Props) {
  const [typed, setTyped] = useState("");
  const pattern = input.inputMode === "decimal" ? /^-?\d+([.,]\d*)?$/ : /^-?\d+$/;
  const read = (text: string) => (pattern.test(text) ? Number(text.replace(",", ".")) : text || null);
  return (
    <Input
      {...input}
      value={read(typed.trim()) === value ? typed : (value ?? "")}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange?.(read(target.value.trim()));
      }}
    />
  );
}

/**
 * A whole number, unless `inputMode` is "decimal". Ant Design's InputNumber would save another number
 * than was typed: 25 for "2,5", 55 for "55°45′", and the old one for a word.
 */
export function NumberField({
  inputMode = "numeric",
  rules = [],
  placeholder,
  suffix,
  ...item
}: FormItemProps & Props) {
  const t = useTexts();
  const message = t(inputMode === "decimal" ? "decimal" : "whole");
  return (
    <Form.Item rules={[...rules, { type: "number", message }]} {...item}>
      <NumberInput inputMode={inputMode} placeholder={placeholder} suffix={suffix} />
    </Form.Item>
  );
}
