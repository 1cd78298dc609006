import { Button, Form } from "antd";
import { useEffect, useRef } from "react";

import { useFormats } from "@/i18n/formats";
import { Facts } from "@/shared/facts/Facts";
import { TextField } from "@/ui/fields";
import { NumberField } from "@/ui/NumberField";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";
import type { Trial, Verdict } from "./useTrial";

function Answer({ verdict, currency }: { verdict: Verdict; currency: string | null }) {
  const t = useTexts();
  const { money, number } = useFormats();
  const { problem, zone, fee, min_total, minutes, latitude, longitude, iiko_words } = verdict;
  const degrees = (value: number) => number(value, { maximumFractionDigits: 5 });
  const hasTerms = !problem || problem === "BELOW_MINIMUM";
  const box = useRef<HTMLDivElement>(null);
  // On a phone it is far below the map.
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div className="stack" ref={box}>
      <div>
        <Status tone={problem ? "bad" : verdict.is_answered ? "good" : "warn"}>
          {t.code(problem ?? (verdict.is_answered ? "DELIVERS" : "UNCONFIRMED"))}
        </Status>
      </div>
      <Facts
        facts={[
          hasTerms && [t("zone"), zone],
          hasTerms && [t("fee"), fee ? money(fee, currency) : t("free")],
          hasTerms && [t("minimum"), money(min_total, currency)],
          hasTerms && [t("time"), minutes && t("minutes", { n: minutes })],
          latitude != null &&
            longitude != null && [t("point"), `${degrees(latitude)}; ${degrees(longitude)}`],
        ]}
      />
      <span className="muted">{t(verdict.is_answered ? "byIiko" : "byRules")}</span>
      {iiko_words && <span className="muted">{t("iikoSaid", { words: iiko_words })}</span>}
    </div>
  );
}

type Props = { trial: Trial; city: string | null; currency: string | null };

export function TrialForm({ trial, city, currency }: Props) {
  const t = useTexts();
  const { form, verdict } = trial;
  return (
    <Section title={t("try")} lead={t("tryLead")}>
      <div className="stack">
        <Form
          name="trial"
          form={form}
          layout="vertical"
          initialValues={{ address: { city }, subtotal: 1000 }}
          onFinish={trial.tryAddress}
          onValuesChange={trial.forget}
        >
          <TextField name={["address", "city"]} label={t("city")} />
          <TextField name={["address", "street"]} label={t("street")} isRequired />
          <TextField name={["address", "house"]} label={t("house")} isRequired />
          <NumberField name="subtotal" label={t("subtotal")} isMoney rules={[{ required: true }]} />
          <Refusal error={trial.error} />
          <Button type="primary" htmlType="submit" loading={trial.isRunning}>
            {t("ask")}
          </Button>
        </Form>
        <div role="status">
          {verdict && !verdict.is_pending && <Answer verdict={verdict} currency={currency} />}
        </div>
      </div>
    </Section>
  );
}
