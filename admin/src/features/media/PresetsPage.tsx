import { EditOutlined } from "@ant-design/icons";
import { Button, Form, Input, Radio, Table, type TableColumnsType } from "antd";
import { useState } from "react";

import { ApiError, hasCode } from "@/api/ApiError";
import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Preset } from "@/shared/media/MediaPicker";
import { AddButton } from "@/ui/AddButton";
import { Loaded } from "@/ui/Loaded";
import { NumberField } from "@/ui/NumberField";
import { Page } from "@/ui/Page";
import { RecordForm } from "@/ui/RecordForm";

import { MediaTabs } from "./MediaTabs";
import { usePresetNames, useTexts } from "./texts";
import { isDense, usePresets } from "./values";

type Values = Partial<Pick<Preset, "name" | "width" | "height" | "fit" | "min_width" | "min_height">>;

const slotOf = (preset: Preset) => preset.name.split("@")[0];

export default function PresetsPage() {
  const t = useTexts();
  const names = usePresetNames();
  const mayWrite = useMe().may("settings.write");
  const query = usePresets();
  const [edited, setEdited] = useState<Partial<Preset> | null>(null);
  const presets = query.data ?? [];
  const rows = presets
    .filter((preset) => !isDense(preset))
    .flatMap((base) => [
      base,
      ...presets.filter((preset) => isDense(preset) && slotOf(preset) === base.name),
    ]);
  const title = (preset: Preset) => names.code(slotOf(preset)) + (isDense(preset) ? ` · ${t("dense")}` : "");

  const stored = presets.find(({ name }) => name === edited?.name);
  const { name, width, height, fit, min_width, min_height } = stored ?? edited ?? {};
  const values = { name, width, height, fit, min_width, min_height };

  async function save(changes: Values, version = 0) {
    try {
      await change("save_preset", { ...({ ...values, ...changes } as Required<Values>), version });
    } catch (error) {
      if (stored || !hasCode(error, "STALE_VERSION")) throw error;
      throw new ApiError(409, "ALREADY_EXISTS", t("presetTaken"), "name");
    }
  }
  const pixels = (name: "width" | "height" | "min_width" | "min_height") => (
    <NumberField name={name} label={t(name)} rules={[{ required: true }]} />
  );

  const columns: TableColumnsType<Preset> = [
    {
      title: t("place"),
      render: (_, preset) =>
        isDense(preset) ? <span className="muted">↳ {t("dense")}</span> : <strong>{title(preset)}</strong>,
    },
    { title: t("presetName"), dataIndex: "name", className: "muted" },
    {
      title: t("size"),
      className: "figure",
      render: (_, { width, height }) => `${width}×${height}`,
    },
    { title: t("fit"), render: (_, { fit }) => t.code(fit) },
    {
      title: t("least"),
      className: "figure",
      render: (_, preset) => `${preset.min_width}×${preset.min_height}`,
    },
    {
      align: "end",
      hidden: !mayWrite,
      render: (_, preset) => (
        <Button
          type="text"
          size="small"
          icon={<EditOutlined aria-hidden />}
          aria-label={t("editNamed", { name: title(preset) })}
          onClick={() => setEdited(preset)}
        />
      ),
    },
  ];

  return (
    <Page
      title={t("title")}
      lead={t("presetsLead")}
      actions={
        mayWrite && (
          <AddButton type="default" label={t("addPreset")} onClick={() => setEdited({ fit: "cover" })} />
        )
      }
    >
      <MediaTabs />
      <div className="list">
        <Loaded query={query}>
          {() => (
            <div className="table" tabIndex={0}>
              <Table<Preset>
                size="small"
                pagination={false}
                rowKey="name"
                dataSource={rows}
                columns={columns}
              />
            </div>
          )}
        </Loaded>
      </div>
      {edited && (
        <RecordForm<Values>
          dialog={{ title: stored ? title(stored) : t("addPreset"), onClose: () => setEdited(null) }}
          values={values}
          version={stored?.version ?? undefined}
          fields={{
            name: t("presetName"),
            width: t("width"),
            height: t("height"),
            min_width: t("min_width"),
            min_height: t("min_height"),
            fit: { label: t("fit"), show: (fit) => t.code(fit) },
          }}
          onSave={save}
        >
          <Form.Item
            name="name"
            label={t("presetName")}
            extra={t("presetNameHint")}
            hidden={!!edited.name}
            rules={[{ required: true }]}
          >
            <Input />
          </Form.Item>
          <div className="columns">
            {pixels("width")}
            {pixels("height")}
            {pixels("min_width")}
            {pixels("min_height")}
          </div>
          <Form.Item name="fit" label={t("fit")}>
            <Radio.Group options={t.options(["cover", "contain"])} />
          </Form.Item>
        </RecordForm>
      )}
    </Page>
  );
}
