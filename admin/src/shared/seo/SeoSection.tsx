import { Form } from "antd";
import type { ReactNode } from "react";

import { defineTexts } from "@/i18n/texts";
import { plainFields } from "@/shared/products/plainFields";
import { TextAreaField, TextField } from "@/ui/fields";
import { Section } from "@/ui/Section";

import "./seo.css";

const useTexts = defineTexts({
  ...plainFields,
  title: ["Search engines", "Поисковые системы"],
  preview: ["How a search result may look", "Как может выглядеть результат поиска"],
});

/** The three fields' names, for a RecordForm's `fields`. */
export function useSeoNames() {
  const t = useTexts();
  return { seo_title: t("seo_title"), seo_description: t("seo_description"), seo_h1: t("seo_h1") };
}

/** `seo_title`, `seo_description` and `seo_h1` of the form around it, whose `name` stands in for a blank title. */
export function SeoSection({ children }: { children?: ReactNode }) {
  const t = useTexts();
  const form = Form.useFormInstance();
  const name: string | undefined = Form.useWatch("name", form);
  const title: string | undefined = Form.useWatch("seo_title", form);
  const description: string | undefined = Form.useWatch("seo_description", form);
  return (
    <Section title={t("title")}>
      {(title || name) && (
        <div className="seo-result">
          <small className="muted">{t("preview")}</small>
          <div className="seo-title clip">{title || name}</div>
          <div className="seo-description">{description}</div>
        </div>
      )}
      <TextField name="seo_title" label={t("seo_title")} placeholder={name} />
      <TextAreaField name="seo_description" label={t("seo_description")} />
      <TextField name="seo_h1" label={t("seo_h1")} placeholder={name} />
      {children}
    </Section>
  );
}
