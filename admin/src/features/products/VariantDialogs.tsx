import { Form, Input } from "antd";

import { change } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { DishPicker, type IikoItem } from "@/shared/dishes/DishPicker";
import { FlagField, TextField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";
import { NumberField } from "@/ui/NumberField";
import { RecordForm } from "@/ui/RecordForm";

import { ChooseOne, useAxisValues, useLabel } from "./choices";
import { useTexts } from "./texts";
import type { Product, SoldBy, Variant } from "./types";

export type VariantValues = Pick<Variant, keyof ReturnType<typeof useVariantFields>>;

export function useVariantFields() {
  const t = useTexts();
  const label = useLabel();
  const axisValues = useAxisValues();
  return {
    variant_option_id: { label: t("variant_option_id"), show: (id: number | null) => label(axisValues, id) },
    name: t("name"),
    code: t("code"),
    weight_override: t("weight_override"),
    min_quantity: t("min_quantity"),
    quantity_step: t("quantity_step"),
    enabled: t("enabled"),
    is_default: t("is_default"),
  };
}

/** The weight is typed as text, since a number box would silently drop a decimal comma. */
const readNumber = (typed: unknown) => Number(String(typed).replace(",", ".").replace(/\s/g, ""));

function withWeightRead(fields: Partial<VariantValues>) {
  const typed = fields.weight_override;
  return typed ? { ...fields, weight_override: readNumber(typed) } : fields;
}

function Fields({ weight }: { weight?: { value: number; unit: string } | null }) {
  const t = useTexts();
  async function checkWeight(_: unknown, typed?: string | number | null) {
    if (/^\s*[1-9]\d{0,2},\d{3}\s*$/.test(String(typed))) throw new Error(t("weightAmbiguous"));
    if (typed && !(Number.isFinite(readNumber(typed)) && readNumber(typed) > 0))
      throw new Error(t("weightUnclear"));
  }
  return (
    <div className="columns">
      <Form.Item name="variant_option_id" label={t("variant_option_id")}>
        <ChooseOne choices={useAxisValues()} />
      </Form.Item>
      <TextField name="name" label={t("name")} extra={t("variantNameHint")} />
      <Form.Item
        name="weight_override"
        label={t("weight_override")}
        extra={t("weightHint")}
        rules={[{ validator: checkWeight }]}
      >
        <Input
          inputMode="decimal"
          placeholder={weight?.value.toString()}
          suffix={t.code(weight?.unit ?? "GRAM", "")}
        />
      </Form.Item>
      <TextField name="code" label={t("code")} extra={t("codeHint")} />
    </div>
  );
}

function WeighingFields({ unit, min, step }: SoldBy) {
  const t = useTexts();
  const { number } = useFormats();
  const shared = { inputMode: "decimal", suffix: t(unit) } as const;
  return (
    <div className="columns">
      <NumberField
        {...shared}
        name="min_quantity"
        label={t("min_quantity")}
        extra={t("minHint")}
        placeholder={number(min)}
      />
      <NumberField
        {...shared}
        name="quantity_step"
        label={t("quantity_step")}
        extra={t("stepHint")}
        placeholder={number(step)}
      />
    </div>
  );
}

export function AddVariant({ product, onClose }: { product: Product; onClose: () => void }) {
  const t = useTexts();
  // The picker bears the name under which the API refuses a dish.
  const add = ({ dish_id: dish, ...fields }: Partial<VariantValues> & { dish_id: IikoItem }) =>
    change("add_variant", {
      product_id: product.id,
      version: product.version,
      dish_id: dish.item_id,
      size_id: dish.size_id,
      fields: withWeightRead(fields),
    });
  return (
    <FormDialog title={t("addVariant")} ok={t("addVariant")} width={620} onSubmit={add} onClose={onClose}>
      <Form.Item name="dish_id" label={t("dish")} extra={t("dishHint")} rules={[{ required: true }]}>
        <DishPicker autoFocus />
      </Form.Item>
      <Fields />
    </FormDialog>
  );
}

export function EditVariant({ variant, onClose }: { variant: Variant; onClose: () => void }) {
  const t = useTexts();
  return (
    <RecordForm<VariantValues>
      dialog={{ title: t("variantNamed", { name: variant.shown_name }), width: 620, onClose }}
      values={variant}
      version={variant.product_version}
      fields={useVariantFields()}
      onSave={(fields, version = variant.product_version) =>
        change("update_variant", { variant_id: variant.id, version, fields: withWeightRead(fields) })
      }
    >
      <Fields weight={variant.last_seen_snapshot?.weight} />
      {variant.sold_by && <WeighingFields {...variant.sold_by} />}
      <div className="columns">
        <FlagField name="enabled" label={t("enabled")} />
        <FlagField name="is_default" label={t("is_default")} />
      </div>
    </RecordForm>
  );
}
