import { Form } from "antd";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { HoursSection, useHoursName } from "@/shared/hours/HoursSection";
import { ImageField } from "@/shared/media/ImageField";
import { Picture } from "@/shared/media/Picture";
import { SeoSection, useSeoNames } from "@/shared/seo/SeoSection";
import type { FieldNames } from "@/ui/Conflict";
import { FlagField, TextAreaField, TextField } from "@/ui/fields";
import { RecordForm } from "@/ui/RecordForm";
import { Section } from "@/ui/Section";

import { useCategories, useGridNames, type Category } from "./category";
import { PlacementFields } from "./PlacementFields";
import { useTexts } from "./texts";

type Values = Omit<Category, "id" | "version" | "updated_at" | "position" | "product_count" | "source">;

export function CategoryForm({ category }: { category: Category }) {
  const t = useTexts();
  const categories = useCategories().data;
  const grids = useGridNames().data;
  const fields: FieldNames<Values> = {
    name: t("name"),
    slug: t("slug"),
    short_description: t("short_description"),
    description: t("description"),
    enabled: t("enabled"),
    show_in_menu: t("show_in_menu"),
    parent_id: { label: t("parent"), show: (id) => categories?.find((row) => row.id === id)?.name },
    grid_id: { label: t("grid"), show: (id) => grids?.find((row) => row.id === id)?.name },
    image_id: { label: t("image"), show: (id) => <Picture id={id} preset="category" size={96} /> },
    icon_id: { label: t("icon"), show: (id) => <Picture id={id} preset="option" size={48} /> },
    hours: useHoursName(),
    ...useSeoNames(),
  };
  return (
    <RecordForm<Values>
      values={category}
      version={category.version}
      fields={fields}
      readOnly={!useMe().may("catalog.write")}
      onSave={(changes, version) =>
        change("save_category", { fields: changes, category_id: category.id, version })
      }
    >
      <div className="with-aside">
        <div className="stack">
          <Section>
            <div className="columns">
              <TextField name="name" label={t("name")} isRequired />
              <TextField name="slug" label={t("slug")} isRequired />
            </div>
            <TextAreaField name="short_description" label={t("short_description")} />
            <TextAreaField name="description" label={t("description")} rows={4} />
          </Section>
          <HoursSection lead={t("hoursLead")} />
          <SeoSection />
        </div>
        <div className="stack">
          <Section title={t("placement")}>
            <PlacementFields category={category} />
            <FlagField name="enabled" label={t("enabled")} style={{ marginBottom: 0 }} />
            <FlagField name="show_in_menu" label={t("show_in_menu")} style={{ marginBottom: 0 }} />
          </Section>
          <Section title={t("image")}>
            <Form.Item name="image_id">
              <ImageField preset="category" />
            </Form.Item>
          </Section>
          <Section title={t("icon")} lead={t("iconLead")}>
            <Form.Item name="icon_id">
              <ImageField preset="option" />
            </Form.Item>
          </Section>
        </div>
      </div>
    </RecordForm>
  );
}
