import { Button, Form, Select, type FormItemProps } from "antd";
import { useState } from "react";

import type { ControlProps } from "@/ui/fields";
import { NumberField } from "@/ui/NumberField";

import { useTexts } from "./texts";

/** Text that is no number passes as it is, for the form to refuse. */
export const toMinor = <T,>(value: T) => (typeof value === "number" ? Math.round(value * 100) : value);
export const toMajor = <T,>(value: T) => (typeof value === "number" ? value / 100 : value);

/** Typed in roubles, and held in kopecks. */
export const MoneyField = (item: FormItemProps) => (
  <NumberField
    isMoney
    suffix="₽"
    normalize={toMinor}
    getValueProps={(value) => ({ value: toMajor(value) })}
    {...item}
  />
);

type Options<Id> = { value: Id; label: string }[] | undefined;

const fold = (text: string) => text.toLowerCase().replaceAll("ё", "е");

/** Several of a long list. All that a search finds, such as every "30 cm", can be taken at once. */
export function ListSelect<Id extends number | string>(
  props: ControlProps<Id[] | null> & { options: Options<Id> },
) {
  const t = useTexts();
  const [search, setSearch] = useState("");
  const { id, options, onChange } = props;
  const value = props.value ?? [];
  const words = fold(search).split(/[\s,]+/);
  const found = options?.filter(({ label }) => words.every((word) => fold(label).includes(word))) ?? [];
  function set(ids: Id[]) {
    onChange?.(ids.length ? [...new Set(ids)] : null);
    setSearch("");
  }
  return (
    <Select<Id[]>
      id={id}
      mode="multiple"
      loading={!options}
      options={found}
      value={options ? value : []}
      maxTagCount={12}
      filterOption={false}
      searchValue={search}
      onSearch={setSearch}
      onBlur={() => setSearch("")}
      onChange={(ids) => options && set(ids)}
      labelRender={({ value }) =>
        options?.find((option) => option.value === value)?.label ??
        (typeof value === "string" ? value : t("gone", { id: value }))
      }
      popupRender={(list) => (
        <>
          {list}
          {search && found.length > 1 && (
            <Button
              type="link"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => set([...value, ...found.map((option) => option.value)])}
            >
              {t("addAll", { n: found.length })}
            </Button>
          )}
        </>
      )}
    />
  );
}

export function ListField<Id extends number | string>({
  options,
  ...item
}: FormItemProps & { options: Options<Id> }) {
  return (
    <Form.Item {...item}>
      <ListSelect options={options} />
    </Form.Item>
  );
}
