import { Form, Radio, Select } from "antd";
import { useNavigate } from "react-router-dom";

import { change } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { PeriodFields } from "@/shared/dates/PeriodFields";
import { useTexts as useDateTexts } from "@/shared/dates/texts";
import { HoursField } from "@/shared/hours/HoursField";
import { HoursText } from "@/shared/hours/HoursText";
import { PROMOTION_FIELDS, PROMOTION_MONEY } from "@/shared/promotions/names";
import { useRestaurants } from "@/shared/restaurants/useRestaurants";
import type { FieldNames } from "@/ui/Conflict";
import { FlagField, TextAreaField, TextField } from "@/ui/fields";
import { NumberField } from "@/ui/NumberField";
import { RecordForm } from "@/ui/RecordForm";
import { Section } from "@/ui/Section";
import { forgetUnsaved } from "@/ui/unsaved";

import { ListField, MoneyField } from "./fields";
import { KINDS, useSubjects, type Kind, type Promotion } from "./promotion";
import "./promotions.css";
import { NEW_SLOT, SlotsField } from "./SlotsField";
import { useTexts } from "./texts";

const COMMON = [
  ...["name", "description", "enabled", "kind", "code", "service", "starts_at", "ends_at", "hours"],
] as const;
const FIELDS = [...COMMON, ...Object.keys(PROMOTION_FIELDS)] as (keyof Values)[];
type Values = Partial<Pick<Promotion, (typeof COMMON)[number] | keyof typeof PROMOTION_FIELDS>>;

const DISHES = ["category_ids", "tag_ids", "product_ids", "variant_ids"] as const;
/** What each kind asks for. What was typed for another kind stays in the form, and is not sent. */
const ASKED: Record<Kind, (keyof Values)[]> = {
  PERCENT: ["percent", "max_discount", ...DISHES],
  AMOUNT: ["amount", "max_discount", ...DISHES],
  NTH_ITEM: ["nth", "percent", "max_discount", ...DISHES],
  GIFT: ["gift_variant_ids", ...DISHES],
  FREE_DELIVERY: ["max_discount", ...DISHES],
  SET: ["price", "slots"],
};
const BLANK: Values = {
  kind: "PERCENT",
  enabled: false,
  combines: false,
  needs_code: false,
  is_first_order: false,
  service: null,
};
const REQUIRED = [{ required: true }];

export function PromotionForm({ promotion }: { promotion?: Promotion }) {
  const t = useTexts();
  const dateTexts = useDateTexts();
  const format = useFormats();
  const navigate = useNavigate();
  const [form] = Form.useForm<Values>();
  const restaurants = useRestaurants().data?.map(({ id, name }) => ({ value: id, label: name }));
  const subjects = useSubjects();
  const typed: Values = Form.useWatch((values) => values, { form, preserve: true }) ?? promotion ?? BLANK;
  const kind = typed.kind ?? "PERCENT";
  const asks = (field: keyof Values) => ASKED[kind].includes(field);

  const lists: Record<string, { value: unknown; label: string }[] | undefined> = {
    ...subjects,
    gift_variant_ids: subjects.variant_ids,
    restaurant_ids: restaurants,
  };
  function show(field: string, value: unknown) {
    if (field === "hours") return <HoursText hours={value as Promotion["hours"]} />;
    if (field === "slots") return (value as Promotion["slots"])?.map(({ name }) => name).join(", ");
    if (PROMOTION_MONEY.includes(field)) return format.money(value as number);
    if (typeof value === "boolean") return t(value ? "yes" : "no");
    if (!Array.isArray(value)) return t.code(value == null ? null : String(value));
    return value.map((id) => lists[field]?.find((option) => option.value === id)?.label ?? id).join(", ");
  }
  const names = Object.fromEntries(
    FIELDS.map((field) => [field, { label: t(field), show: (value: unknown) => show(field, value) }]),
  ) as FieldNames<Values>;

  async function save(changes: Values, version: number | undefined) {
    const isShown = (field: keyof Values) =>
      field === "code"
        ? typed.needs_code
        : asks(field) || !KINDS.some((other) => ASKED[other].includes(field));
    const fields = Object.fromEntries(
      Object.entries(changes).filter(([field]) => isShown(field as keyof Values)),
    );
    const saved = await change("save_promotion", { fields, promotion_id: promotion?.id, version });
    if (promotion) return;
    forgetUnsaved();
    navigate(`/promotions/${saved.id}`, { replace: true });
  }

  function chooseKind(chosen: Kind) {
    if (chosen === "SET" && !form.getFieldValue("slots")) form.setFieldValue("slots", [NEW_SLOT]);
  }

  return (
    <RecordForm<Values>
      form={form}
      values={promotion ?? BLANK}
      version={promotion?.version}
      fields={names}
      readOnly={promotion && !promotion.is_editable}
      onSave={save}
    >
      <div className="with-aside">
        <div className="stack">
          <Section>
            <TextField name="name" label={t("name")} extra={t("nameHint")} isRequired />
            <TextAreaField name="description" label={t("description")} />
          </Section>
          <Section title={t("gives")}>
            <Form.Item name="kind" label={t("kind")} extra={t(`about_${kind}`)}>
              <Select options={t.options(KINDS)} onChange={chooseKind} />
            </Form.Item>
            <div className="columns">
              {asks("nth") && <NumberField name="nth" label={t("nth")} rules={REQUIRED} />}
              {asks("percent") && (
                <NumberField name="percent" label={t("percent")} inputMode="decimal" rules={REQUIRED} />
              )}
              {asks("amount") && <MoneyField name="amount" label={t("amount")} rules={REQUIRED} />}
              {asks("price") && <MoneyField name="price" label={t("price")} rules={REQUIRED} />}
              {asks("max_discount") && <MoneyField name="max_discount" label={t("max_discount")} />}
            </div>
            {asks("gift_variant_ids") && (
              <ListField
                name="gift_variant_ids"
                label={t("gift_variant_ids")}
                options={subjects.variant_ids}
                rules={REQUIRED}
              />
            )}
            {asks("slots") && <SlotsField />}
          </Section>
          {asks("product_ids") && (
            <Section
              title={t("dishes")}
              lead={t(kind === "GIFT" || kind === "FREE_DELIVERY" ? "dishesNeeded" : "dishesLowered")}
            >
              <div className="columns">
                {DISHES.map((field) => (
                  <ListField key={field} name={field} label={t(field)} options={subjects[field]} />
                ))}
              </div>
            </Section>
          )}
          <Section title={t("where")} lead={t("whereLead")}>
            <div className="columns">
              <ListField name="restaurant_ids" label={t("restaurant_ids")} options={restaurants} />
              <ListField name="cities" label={t("cities")} options={subjects.cities} />
            </div>
            <Form.Item name="service" label={t("service")}>
              <Radio.Group
                options={[{ value: null, label: t("anyService") }, ...t.options(["PICKUP", "COURIER"])]}
              />
            </Form.Item>
          </Section>
          <Section title={t("when")} lead={dateTexts("local")}>
            <PeriodFields label={t} />
            <Form.Item name="hours" label={t("hours")}>
              <HoursField />
            </Form.Item>
          </Section>
        </div>
        <div className="stack">
          <Section title={t("how")}>
            <FlagField name="enabled" label={t("enabled")} extra={t("enabledHint")} />
            <FlagField name="combines" label={t("combines")} extra={t("combinesHint")} />
            <FlagField name="needs_code" label={t("needs_code")} />
            {typed.needs_code && <TextField name="code" label={t("code")} extra={t("codeHint")} />}
          </Section>
          <Section title={t("conditions")}>
            <MoneyField name="min_total" label={t("min_total")} extra={t("minTotalHint")} />
            <FlagField name="is_first_order" label={t("is_first_order")} />
            <NumberField name="birthday_days" label={t("birthday_days")} extra={t("birthdayHint")} />
          </Section>
          <Section title={t("limits")} lead={t("limitsLead")}>
            <NumberField name="uses_per_guest" label={t("uses_per_guest")} />
            <NumberField name="max_uses" label={t("max_uses")} />
            <MoneyField name="budget" label={t("budget")} />
          </Section>
        </div>
      </div>
    </RecordForm>
  );
}
