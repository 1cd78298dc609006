import { CloseOutlined } from "@ant-design/icons";
import { Button, ConfigProvider } from "antd";

import { DishPicker } from "@/shared/dishes/DishPicker";
import type { ControlProps } from "@/ui/fields";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";

export type Modifier = { id: string; name: string | null; is_in_iiko: boolean };

export function ModifierName({ modifier }: { modifier: Modifier }) {
  const t = useTexts();
  return (
    <div>
      {modifier.name ?? t("unknown")} {!modifier.is_in_iiko && <Status tone="warn">{t("gone")}</Status>}
    </div>
  );
}

export function ModifiersField({ id, value = [], onChange }: ControlProps<Modifier[]>) {
  const t = useTexts();
  const { componentDisabled } = ConfigProvider.useConfig();
  const without = (modifierId: string) => value.filter((modifier) => modifier.id !== modifierId);
  return (
    <div className="stack" style={{ gap: 4 }}>
      {value.map((modifier) => (
        <div key={modifier.id} className="row between tight">
          <ModifierName modifier={modifier} />
          {!componentDisabled && (
            <Button
              type="text"
              size="small"
              icon={<CloseOutlined aria-hidden />}
              aria-label={t("unbind", { name: modifier.name ?? t("unknown") })}
              onClick={() => onChange?.(without(modifier.id))}
            />
          )}
        </div>
      ))}
      {!componentDisabled && (
        <DishPicker
          id={id}
          role="MODIFIER"
          value={null}
          onChange={({ item_id, name }) =>
            onChange?.([...without(item_id), { id: item_id, name, is_in_iiko: true }])
          }
        />
      )}
    </div>
  );
}
