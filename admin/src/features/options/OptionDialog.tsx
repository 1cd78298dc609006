import { Form, Select } from "antd";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Row } from "@/api/types";
import { ColourField } from "@/shared/colour/ColourField";
import { combineBy } from "@/shared/lists/combine";
import { useLossWarning, type Loser } from "@/shared/losses/useLosses";
import { IikoPicture } from "@/shared/media/IikoPicture";
import { ImageField } from "@/shared/media/ImageField";
import { Picture } from "@/shared/media/Picture";
import { AgeMarks } from "@/shared/products/AgeMarks";
import { FlagField, TextAreaField, TextField } from "@/ui/fields";
import { RecordForm } from "@/ui/RecordForm";

import { ModifierName, ModifiersField, type Modifier } from "./Modifiers";
import { useTexts } from "./texts";

export type Option = Row<
  "options",
  "id" | "version" | "name" | "kind" | "enabled",
  { modifiers: Modifier[] }
>;
type Values = Pick<
  Option,
  "name" | "kind" | "description" | "image_id" | "color" | "enabled" | "is_adults_only" | "is_alcohol"
> & {
  modifier_ids: Modifier[];
};

export const KINDS = ["TOPPING", "SAUCE", "INGREDIENT", "OTHER"];

const FRESH = {
  name: "",
  kind: "TOPPING",
  description: null,
  image_id: null,
  color: null,
  enabled: true,
  is_adults_only: false,
  is_alcohol: false,
} as const;

export function OptionDialog({ option, onClose }: { option?: Option; onClose: () => void }) {
  const t = useTexts();
  const readOnly = !useMe().may("catalog.write");
  const warn = useLossWarning();
  async function save({ modifier_ids, ...changes }: Partial<Values>, version?: number) {
    const fields = { ...changes, modifier_ids: modifier_ids?.map(({ id }) => id) };
    const saved = await change("save_option", { fields, option_id: option?.id, version });
    warn(t("modifierRemoved"), saved.lost_in as Loser[]);
  }
  return (
    <RecordForm<Values>
      values={{ ...(option ?? FRESH), modifier_ids: option?.modifiers ?? [] }}
      version={option?.version}
      fields={{
        name: t("name"),
        kind: { label: t("kind"), show: (kind) => t.code(kind) },
        description: t("description"),
        image_id: { label: t("image"), show: (id) => <Picture id={id} preset="option" size={72} /> },
        color: { label: t("color"), show: (color) => color },
        enabled: t("enabled"),
        is_adults_only: t("is_adults_only"),
        is_alcohol: t("is_alcohol"),
        modifier_ids: {
          label: t("modifiers"),
          show: (all) => all.map((one) => <ModifierName key={one.id} modifier={one} />),
          combine: combineBy<Modifier>(({ id }) => id),
        },
      }}
      readOnly={readOnly}
      dialog={{ title: option?.name ?? t("add"), width: 560, onClose }}
      onSave={save}
    >
      <div className="columns">
        <TextField name="name" label={t("name")} isRequired autoFocus />
        <Form.Item name="kind" label={t("kind")}>
          <Select options={t.options(KINDS)} />
        </Form.Item>
      </div>
      <TextAreaField name="description" label={t("description")} />
      <Form.Item
        name="image_id"
        label={t("image")}
        extra={
          option && (
            <div className="stack">
              <IikoPicture kind="option" id={option.id} hasPicture={!!option.image_id} />
            </div>
          )
        }
      >
        <ImageField preset="option" />
      </Form.Item>
      <Form.Item name="color" label={t("color")}>
        <ColourField />
      </Form.Item>
      <Form.Item name="modifier_ids" label={t("modifiers")} extra={!readOnly && t("modifiersHint")}>
        <ModifiersField />
      </Form.Item>
      <AgeMarks />
      <FlagField name="enabled" label={t("enabled")} />
    </RecordForm>
  );
}
