import { Alert, Form } from "antd";
import { useState } from "react";

import { ApiError } from "@/api/ApiError";
import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { combineBy } from "@/shared/lists/combine";
import { isSame } from "@/ui/changes";
import { TextField } from "@/ui/fields";
import { RecordForm } from "@/ui/RecordForm";
import { Section } from "@/ui/Section";

import { useTexts } from "../texts";
import { CategoryLinks } from "./CategoryLinks";
import { Cells } from "./Cells";
import { useProducts, type Grid, type Item } from "./grid";
import "./grid.css";
import type { Fault } from "./ItemDialog";
import { ItemList } from "./ItemList";

type Values = Pick<Grid, "name" | "items">;

export function GridEditor({ grid }: { grid: Grid }) {
  const t = useTexts();
  const readOnly = !useMe().may("catalog.write");
  const { nameOf } = useProducts();
  const [form] = Form.useForm<Values>();
  const [refused, setRefused] = useState<{ item: Item; fault: Fault }>();
  const typedItems = Form.useWatch("items", form);

  async function save({ name, items }: Partial<Values>, version?: number) {
    // An item that somebody else has removed comes back as a new one.
    const stored = new Set(grid.items.map(({ id }) => id));
    const sent = items?.map(({ id, ...fields }) => (stored.has(id) ? { id, ...fields } : fields));
    setRefused(undefined);
    try {
      await change("save_grid", { grid_id: grid.id, version, fields: { name, items: sent } });
    } catch (error) {
      if (!(error instanceof ApiError) || !error.field?.startsWith("items")) throw error;
      const [, place, field = ""] = error.field.split(".");
      const item = items?.[Number(place)];
      const { message } = error;
      if (item) setRefused({ item, fault: { id: item.id, field, message } });
      // With no field, it shows beside the Save button, which is in sight when its cell is not.
      throw new ApiError(error.status, error.code, item ? `${nameOf(item)}: ${message}` : message);
    }
  }

  return (
    <RecordForm<Values>
      form={form}
      values={grid}
      version={grid.version}
      fields={{
        name: t("gridName"),
        items: {
          label: t("items"),
          show: (items) => <ItemList items={items} />,
          combine: combineBy<Item>(({ id }) => id),
        },
      }}
      readOnly={readOnly}
      onSave={save}
    >
      <Form.Item name="items" noStyle>
        <Cells
          readOnly={readOnly}
          fault={typedItems?.some((item) => isSame(item, refused?.item)) ? refused?.fault : undefined}
        >
          {grid.category_ids.length === 0 && <Alert showIcon type="info" message={t("unusedWarning")} />}
          {grid.category_ids.length > 1 && (
            <Alert
              showIcon
              type="info"
              message={
                <p style={{ margin: 0 }}>
                  {t("sharedWarning")} <CategoryLinks ids={grid.category_ids} />
                </p>
              }
            />
          )}
          <Section>
            <TextField name="name" label={t("gridName")} extra={t("gridNameHint")} isRequired />
          </Section>
        </Cells>
      </Form.Item>
    </RecordForm>
  );
}
