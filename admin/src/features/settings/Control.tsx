import { ConfigProvider, Input, Select, Space, Switch } from "antd";
import type { AriaAttributes } from "react";

import { TimeField } from "@/shared/dates/TimeField";
import { ImageField } from "@/shared/media/ImageField";
import { useValueNames } from "@/shared/settings/useSettingValue";

import { useTexts } from "./texts";
import { UNITS, type Entry, type Setting, type Unit } from "./values";

type Props = AriaAttributes & {
  id: string;
  setting: Setting;
  entry: Entry;
  disabled: boolean;
  onChange: (entry: Entry) => void;
};

export function Control({ setting, entry, onChange, ...shared }: Props) {
  const t = useTexts();
  const names = useValueNames();
  const set = (text: string) => onChange({ ...entry, text });
  const status = shared["aria-invalid"] ? "error" : undefined;
  const input = {
    ...shared,
    status,
    value: entry.text,
    onChange: (event: { target: { value: string } }) => set(event.target.value),
  } as const;

  switch (setting.type) {
    case "boolean":
      return <Switch {...shared} checked={entry.text === "true"} onChange={(isOn) => set(String(isOn))} />;
    case "choice":
      return (
        <Select
          {...shared}
          value={entry.text}
          onChange={set}
          options={setting.allowed?.map((value) => ({ value, label: names.code(value) }))}
        />
      );
    case "integer":
      return <Input {...input} inputMode="numeric" suffix={setting.key.endsWith("_percent") && "%"} />;
    case "picture":
      return (
        <ConfigProvider componentDisabled={shared.disabled}>
          <ImageField
            id={shared.id}
            preset="card"
            value={Number(entry.text) || null}
            onChange={(file) => set(`${file ?? ""}`)}
          />
        </ConfigProvider>
      );
    case "color":
    case "light_color":
      return (
        <Space.Compact block>
          <Input {...input} />
          <Input
            type="color"
            className="setting-palette"
            aria-label={t("pickColor")}
            disabled={shared.disabled}
            value={/^#[0-9a-f]{6}$/i.test(entry.text) ? entry.text : setting.value}
            onChange={input.onChange}
          />
        </Space.Compact>
      );
    case "time":
      return <TimeField {...shared} value={entry.text} onChange={set} />;
    case "interval": {
      const n = Number(entry.text.replace(",", ".")) || 0;
      return (
        <Space.Compact block>
          <Input {...input} inputMode="decimal" />
          <Select<Unit>
            aria-label={t("unit")}
            disabled={shared.disabled}
            value={entry.unit}
            onChange={(unit) => onChange({ ...entry, unit })}
            options={(Object.keys(UNITS) as Unit[]).map((value) => ({ value, label: names(value, { n }) }))}
          />
        </Space.Compact>
      );
    }
    default:
      return <Input {...input} />;
  }
}
