import { Form, Input, Select } from "antd";
import type { ReactNode } from "react";

import { useMe } from "@/api/me";
import { ColourField } from "@/shared/colour/ColourField";
import { ImageField } from "@/shared/media/ImageField";
import { Picture } from "@/shared/media/Picture";
import type { FieldNames } from "@/ui/Conflict";
import { FlagField } from "@/ui/fields";
import { RecordForm } from "@/ui/RecordForm";

import { LISTS, saveLabel, type Field, type Label, type ListName } from "./lists";
import { useTexts } from "./texts";

type Values = Partial<Pick<Label, Field>>;
type Props = {
  list: ListName;
  label?: Label;
  /** What a new one gets besides the typed fields. */
  placement?: Partial<Label>;
  onClose: () => void;
};

const FRESH: Values = { is_active: true, ui_type: "SEGMENTED" };

export function LabelDialog({ list, label, placement, onClose }: Props) {
  const t = useTexts();
  const { fields } = LISTS[list];
  const activeText = t(list === "axis_values" ? "inUse" : "is_active");
  const only = <T,>(all: Partial<Record<Field, T>>) =>
    Object.fromEntries(fields.map((field) => [field, all[field]]));
  const names: FieldNames<Values> = {
    name: t("name"),
    short_name: t("short_name"),
    slug: t("slug"),
    code: t("code"),
    color: t("color"),
    is_active: activeText,
    image_id: { label: t("image_id"), show: (id) => <Picture id={id} size={48} /> },
    ui_type: { label: t("ui_type"), show: (type) => t.code(type) },
  };
  const controls: Partial<Record<Field, ReactNode>> = {
    color: <ColourField />,
    image_id: <ImageField preset="badge" />,
    ui_type: <Select options={t.options(["SEGMENTED", "SELECT", "TILES"])} />,
  };
  const isDerived = (field: Field) => !label && (field === "slug" || field === "code");
  const isRequired = (field: Field) => ["name", "slug", "code"].includes(field) && !isDerived(field);

  return (
    <RecordForm<Values>
      values={only<unknown>(label ?? FRESH)}
      version={label?.version}
      fields={names}
      readOnly={!useMe().may("catalog.write")}
      dialog={{ title: label?.name ?? t(`${list}.add`), onClose }}
      onSave={(changes, version) =>
        saveLabel(list, label ? changes : { ...changes, ...placement }, label?.id, version)
      }
    >
      {fields.map((field) =>
        field === "is_active" ? (
          <FlagField key={field} name={field} label={activeText} />
        ) : (
          <Form.Item
            key={field}
            name={field}
            label={t(field)}
            extra={isDerived(field) && t("madeFromName")}
            rules={isRequired(field) ? [{ required: true, whitespace: true }] : []}
          >
            {controls[field] ?? <Input maxLength={200} autoFocus={field === "name"} />}
          </Form.Item>
        ),
      )}
    </RecordForm>
  );
}
