import { Form, Input, type FormItemProps, type InputProps } from "antd";
import { useState } from "react";

import { defineTexts } from "@/i18n/texts";

const useTexts = defineTexts({
  whole: ["Enter a whole number, in digits alone.", "Введите целое число, одними цифрами."],
  decimal: ["Enter a number such as 55.75.", "Введите число, например 55,75."],
  money: ["Enter a sum such as 1500 or 1500.50.", "Введите сумму, например 1500 или 1500,50."],
});

// Spaces may part the thousands. A sum has two decimals at most, or "1,500" would be read as 1.50.
const PATTERNS = {
  whole: /^-?(\d+|\d{1,3}(\s\d{3})+)$/,
  decimal: /^-?(\d+|\d{1,3}(\s\d{3})+)([.,]\d*)?$/,
  money: /^-?(\d+|\d{1,3}(\s\d{3})+)([.,]\d{0,2})?$/,
};

/** A number; or null for a blank; or else the text, for the form to refuse. */
type Entry = number | string | null;
type Props = Pick<InputProps, "inputMode" | "placeholder" | "suffix"> & {
  /** Roubles and kopecks. */
  isMoney?: boolean;
  value?: Entry;
  onChange?: (value: Entry) => void;
};

const kindOf = ({ isMoney, inputMode }: Props) =>
  isMoney ? "money" : inputMode === "decimal" ? "decimal" : "whole";

export function NumberInput({ value = null, onChange, isMoney, ...input }: Props) {
  const [typed, setTyped] = useState("");
  const pattern = PATTERNS[kindOf({ isMoney, ...input })];
  const read = (text: string) =>
    pattern.test(text) ? Number(text.replace(",", ".").replace(/\s/g, "")) : text || null;
  return (
    <Input
      {...input}
      inputMode={isMoney ? "decimal" : input.inputMode}
      value={read(typed.trim()) === value ? typed : (value ?? "")}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange?.(read(target.value.trim()));
      }}
    />
  );
}

/**
 * A whole number, unless it `isMoney` or `inputMode` is "decimal". Ant Design's InputNumber would save
 * another number than was typed: 25 for "2,5", 55 for "55°45′", and the old one for a word.
 */
export function NumberField({
  inputMode = "numeric",
  isMoney,
  rules = [],
  placeholder,
  suffix,
  ...item
}: FormItemProps & Props) {
  const t = useTexts();
  const message = t(kindOf({ isMoney, inputMode }));
  return (
    <Form.Item rules={[...rules, { type: "number", message }]} {...item}>
      <NumberInput {...{ inputMode, isMoney, placeholder, suffix }} />
    </Form.Item>
  );
}
