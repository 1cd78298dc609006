import { useState } from "react";

import { useNameSuggestions } from "@/api/profile";
import { useSettled } from "@/lib/useSettled";
import { Field, type FieldProps } from "@/ui/Field";

import { useTexts } from "./texts";

type Props = Pick<FieldProps, "error" | "maxLength" | "required"> & {
  value: string;
  onChange: (name: string) => void;
};

export function NameField({ onChange, ...field }: Props) {
  const t = useTexts();
  // A name that was saved or picked needs no suggestions.
  const [typed, setTyped] = useState("");
  const names = useNameSuggestions(useSettled(typed.trim()));
  const set = (name: string, isTyped: boolean) => {
    onChange(name);
    setTyped(isTyped ? name : "");
  };
  const suggestions = (typed ? names : [])
    .filter((name) => name !== field.value)
    .map((name) => ({ text: name, choose: () => set(name, false) }));
  return (
    <Field
      {...field}
      name="name"
      label={t("name")}
      autoComplete="given-name"
      suggestions={suggestions}
      onChange={({ target }) => set(target.value, true)}
    />
  );
}
