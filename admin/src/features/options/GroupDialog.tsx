import { Form, Select } from "antd";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Row } from "@/api/types";
import { FlagField, TextAreaField, TextField } from "@/ui/fields";
import { NumberField } from "@/ui/NumberField";
import { RecordForm } from "@/ui/RecordForm";

import { useTexts } from "./texts";

export type Profile = Row<"group_profiles", "id" | "version" | "group_key">;
export type Group = { key: string; name: string; profile?: Profile };
type Values = Pick<Profile, "display_name" | "hint" | "ui_type" | "position" | "is_hidden" | "is_collapsed">;

const AS_IN_IIKO: Values = {
  display_name: null,
  hint: null,
  ui_type: "AUTO",
  position: 0,
  is_hidden: false,
  is_collapsed: false,
};

type Props = { group: Group; onClose: () => void };

export function GroupDialog({ group: { key, name, profile }, onClose }: Props) {
  const t = useTexts();
  return (
    <RecordForm<Values>
      values={profile ?? AS_IN_IIKO}
      // A group starts with no profile. If somebody gives it one meanwhile, that is a conflict.
      version={profile?.version ?? -1}
      fields={{
        display_name: t("display_name"),
        hint: t("hint"),
        ui_type: { label: t("ui_type"), show: (type) => t.code(type) },
        position: t("position"),
        is_hidden: t("is_hidden"),
        is_collapsed: t("is_collapsed"),
      }}
      readOnly={!useMe().may("catalog.write")}
      dialog={{ title: name, onClose }}
      onSave={(fields, version) =>
        change(
          "save_group_profile",
          profile
            ? { fields, group_profile_id: profile.id, version }
            : { fields: { ...fields, group_key: key } },
        )
      }
    >
      <TextField name="display_name" label={t("display_name")} placeholder={name} autoFocus />
      <TextAreaField name="hint" label={t("hint")} />
      <Form.Item name="ui_type" label={t("ui_type")}>
        <Select options={t.options(["AUTO", "RADIO", "CHECKBOX", "COUNTER"])} />
      </Form.Item>
      <NumberField
        name="position"
        label={t("position")}
        extra={t("positionHint")}
        rules={[{ required: true }]}
        inputMode="text"
      />
      <div className="columns">
        <FlagField name="is_collapsed" label={t("is_collapsed")} />
        <FlagField name="is_hidden" label={t("is_hidden")} />
      </div>
    </RecordForm>
  );
}
