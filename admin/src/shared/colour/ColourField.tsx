import { Input } from "antd";

import { defineTexts } from "@/i18n/texts";
import type { ControlProps } from "@/ui/fields";

import "./colour.css";

const useTexts = defineTexts({ pick: ["Pick a colour", "Выбрать цвет"] });

export function ColourField({ id, value, onChange }: ControlProps<string | null>) {
  const t = useTexts();
  const full = value?.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3") ?? "";
  return (
    <div className="row tight">
      <Input
        type="color"
        className="colour-field"
        aria-label={t("pick")}
        value={/^#[\da-f]{6}$/i.test(full) ? full : "#ffffff"}
        onChange={(event) => onChange?.(event.target.value)}
      />
      <Input
        id={id}
        allowClear
        placeholder="#d9480f"
        value={value ?? ""}
        onChange={(event) => onChange?.(event.target.value.trim().replace(/^(?=[\da-f])/i, "#"))}
      />
    </div>
  );
}
