import { Alert } from "antd";

import { HoursText } from "@/shared/hours/HoursText";
import { AgeMarks } from "@/shared/products/AgeMarks";
import { FlagField } from "@/ui/fields";
import { NumberField } from "@/ui/NumberField";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";
import { useIikoDetails } from "./useIikoDetails";

export function OrderRules() {
  const t = useTexts();
  return (
    <Section title={t("orderRules")} lead={t("orderRulesLead")}>
      <div className="columns">
        <NumberField name="max_per_order" label={t("max_per_order")} extra={t("maxPerOrderHint")} />
        <FlagField name="is_sold_alone" label={t("is_sold_alone")} extra={t("soldAloneHint")} />
      </div>
      <AgeMarks />
    </Section>
  );
}

export function IikoSchedules({ productId }: { productId: number }) {
  const t = useTexts();
  return useIikoDetails(productId, "hours").map(({ value, where, isNeverOpen }) => (
    <Alert
      key={JSON.stringify(value)}
      type={isNeverOpen ? "warning" : "info"}
      showIcon
      message={
        <>
          {where ? t("iikoScheduleFor", { where }) : t("iikoSchedule")} <HoursText hours={value} />
        </>
      }
      description={t(isNeverOpen ? "neverInIikoHours" : "iikoScheduleHint")}
    />
  ));
}
