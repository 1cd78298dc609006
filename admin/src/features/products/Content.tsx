import { ConfigProvider, Form, Input } from "antd";

import { HoursSection } from "@/shared/hours/HoursSection";
import { SeoSection } from "@/shared/seo/SeoSection";
import { FlagField, TextField } from "@/ui/fields";
import { Section } from "@/ui/Section";

import { ChooseMany, ChooseOne } from "./choices";
import { DaysAndPlaces } from "./DaysAndPlaces";
import { useLists } from "./fields";
import { IikoText } from "./IikoText";
import { ImagesField } from "./ImagesField";
import { OptionsField } from "./OptionsField";
import { IikoSchedules, OrderRules } from "./Selling";
import { useTexts } from "./texts";
import type { Product } from "./types";
import { Variants } from "./Variants";

export function Content({ product }: { product: Product }) {
  const t = useTexts();
  return (
    <div className="stack">
      <Section>
        <div className="columns">
          <TextField name="name" label={t("name")} />
          <TextField name="subtitle" label={t("subtitle")} />
        </div>
        <Form.Item name="description" label={t("description")} extra={t("descriptionHint")}>
          <IikoText productId={product.id} label={t("description")} />
        </Form.Item>
        <Form.Item name="composition" label={t("composition")}>
          <IikoText productId={product.id} label={t("composition")} />
        </Form.Item>
      </Section>
      <Section title={t("images")}>
        <Form.Item name="images">
          <ImagesField productId={product.id} />
        </Form.Item>
      </Section>
      <ConfigProvider componentDisabled={false}>
        <Variants product={product} />
      </ConfigProvider>
      <Section title={t("option_ids")} lead={t("optionsLead")}>
        <Form.Item name="option_ids">
          <OptionsField productId={product.id} />
        </Form.Item>
      </Section>
      <OrderRules />
      <DaysAndPlaces />
      <HoursSection lead={t("hoursLead")} />
      <IikoSchedules productId={product.id} />
      <SeoSection>
        <Form.Item name="slug" label={t("slug")} extra={t("slugHint")}>
          <Input maxLength={200} spellCheck={false} />
        </Form.Item>
      </SeoSection>
    </div>
  );
}

export function Organisation() {
  const t = useTexts();
  const lists = useLists();
  const placed: number[] = Form.useWatch("category_ids") ?? [];
  const primary: number | null = Form.useWatch("primary_category_id");
  const primaries = lists.category_ids?.filter(({ value }) => placed.includes(value) || value === primary);
  return (
    <Section title={t("organisation")}>
      <Form.Item name="category_ids" label={t("category_ids")}>
        <ChooseMany choices={lists.category_ids} />
      </Form.Item>
      <Form.Item name="primary_category_id" label={t("primary_category_id")} extra={t("primaryHint")}>
        <ChooseOne choices={primaries} placeholder={t("firstCategory")} />
      </Form.Item>
      {(["tag_ids", "badge_ids", "attribute_value_ids"] as const).map((name) => (
        <Form.Item key={name} name={name} label={t(name)}>
          <ChooseMany choices={lists[name]} />
        </Form.Item>
      ))}
      <FlagField name="is_secret" label={t("is_secret")} extra={t("secretHint")} />
    </Section>
  );
}
