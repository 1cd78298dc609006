import { Form, Select } from "antd";

import { eq } from "@/api/filters";
import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";

import { useOpeningTexts } from "./texts";

export type Choice = { value: string; label: string };

/** The menus and terminal groups that iiko lists for a restaurant. A refresh shows as it arrives. */
export function useChoices(restaurantId: number) {
  const t = useOpeningTexts();
  const query = { restaurant_id: eq(restaurantId), order: "name,id" };
  const menus = useRows<Row<"iiko_menus", "id" | "name">>("iiko_menus", query, { poll: 3000 });
  const groups = useRows<Row<"iiko_terminal_groups", "id" | "name">>("iiko_terminal_groups", query, {
    poll: 3000,
  });
  return {
    unread: [menus, groups].find((each) => !each.data),
    menus: menus.data?.map(({ id, name }) => ({ value: id, label: name })),
    groups: groups.data?.map(({ id, name, is_asleep }) => ({
      value: id,
      label: is_asleep ? t("asleep", { name }) : name,
    })),
  };
}

type Props = {
  name: string;
  label: string;
  hint?: string;
  choices: Choice[] | undefined;
  disabled?: boolean;
  required?: boolean;
};

export function ChoiceField({ name, label, hint, choices, disabled, required }: Props) {
  const t = useOpeningTexts();
  return (
    <Form.Item
      name={name}
      label={label}
      rules={[{ required }]}
      extra={choices?.length === 0 ? t("noChoice") : hint}
    >
      {/* One that iiko no longer lists has only its id, which means nothing to a person. */}
      <Select
        options={choices}
        loading={!choices}
        disabled={disabled}
        labelRender={(chosen) => chosen.label ?? "—"}
      />
    </Form.Item>
  );
}
