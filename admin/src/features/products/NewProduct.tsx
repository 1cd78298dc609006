import { Form } from "antd";
import { useNavigate } from "react-router-dom";

import { change } from "@/api/queries";
import { TextField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";

import { ChooseMany, useCategories } from "./choices";
import { useTexts } from "./texts";

type Values = { name: string; add_category_ids?: number[] };

export function NewProduct({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const navigate = useNavigate();
  async function create({ name, add_category_ids }: Values) {
    const { id } = await change("save_product", { fields: { name }, add_category_ids });
    navigate(`/products/${id}`);
  }
  return (
    <FormDialog<Values> title={t("newProduct")} ok={t("create")} onSubmit={create} onClose={onClose}>
      <p className="muted">{t("newProductLead")}</p>
      <TextField name="name" label={t("name")} isRequired autoFocus />
      <Form.Item name="add_category_ids" label={t("category_ids")}>
        <ChooseMany choices={useCategories()} />
      </Form.Item>
    </FormDialog>
  );
}
