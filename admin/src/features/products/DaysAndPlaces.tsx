import { Form, Select } from "antd";
import { Link } from "react-router-dom";

import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { DayField } from "@/shared/dates/DayField";
import { FlagField, type ControlProps } from "@/ui/fields";
import { Section } from "@/ui/Section";

import { ChooseMany, useRestaurantGroups } from "./choices";
import { useTexts } from "./texts";

function Day({ id, value, onChange }: ControlProps<string | null>) {
  return <DayField id={id} value={value ?? ""} onChange={(day) => onChange?.(day || null)} />;
}

function Days() {
  const t = useTexts();
  return (
    <div className="columns">
      {(["on_sale_from", "on_sale_until"] as const).map((name) => (
        <Form.Item key={name} name={name} label={t(name)}>
          <Day />
        </Form.Item>
      ))}
    </div>
  );
}

function Places({ kind }: { kind: "only_in" | "hidden_in" | "add_hidden_in" | "remove_hidden_in" }) {
  const t = useTexts();
  const cities = useRows<Row<"cities", "name">>("cities").data;
  return (
    <div className="columns">
      <Form.Item name={`${kind}_cities`} label={t(`${kind}_cities`)}>
        <Select
          mode="multiple"
          options={cities?.map(({ name }) => ({ value: name }))}
          notFoundContent={t("noChoices")}
        />
      </Form.Item>
      <Form.Item name={`${kind}_group_ids`} label={t(`${kind}_group_ids`)}>
        <ChooseMany choices={useRestaurantGroups()} />
      </Form.Item>
    </div>
  );
}

export function DaysAndPlaces() {
  const t = useTexts();
  return (
    <Section title={t("whenAndWhere")} lead={t("whenAndWhereLead")}>
      <Days />
      <Places kind="only_in" />
      <Places kind="hidden_in" />
      <Link to="/restaurant-groups">{t("editGroups")}</Link>
    </Section>
  );
}

export function BulkDaysAndPlaces() {
  const t = useTexts();
  return (
    <>
      <Days />
      <FlagField name="clearsDays" label={t("clearsDays")} />
      <Places kind="only_in" />
      <FlagField name="clearsLimits" label={t("clearsLimits")} />
      <Places kind="add_hidden_in" />
      <Places kind="remove_hidden_in" />
    </>
  );
}
