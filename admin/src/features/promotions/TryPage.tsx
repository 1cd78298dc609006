import { Button, Form, Radio, Select } from "antd";
import { useState } from "react";

import { call } from "@/api/client";
import { useMe } from "@/api/me";
import { useRows } from "@/api/queries";
import { DateTimeField } from "@/shared/dates/DateTimeField";
import { useRestaurants, type Restaurant } from "@/shared/restaurants/useRestaurants";
import { FlagField, TextField } from "@/ui/fields";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { useSubmit } from "@/ui/useSubmit";
import { useUrlState } from "@/ui/useUrlState";

import { Frame } from "./Frame";
import type { Promotion } from "./promotion";
import { useTexts } from "./texts";
import { SEARCHED, toCartLine, TriedLines, type TriedLine } from "./TriedLines";
import { TryResult, type Tried } from "./TryResult";

const GUESTS = ["STRANGER", "NEWCOMER", "REGULAR", "BY_PHONE"] as const;

type Values = {
  restaurant_id: number;
  promotion_id?: number;
  lines: TriedLine[];
  service: string;
  at?: string;
  promo_code?: string;
  guest: (typeof GUESTS)[number];
  phone?: string;
  is_birthday?: boolean;
};

export default function TryPage() {
  return (
    <Frame>
      <Loaded query={useRestaurants()}>
        {(rows) => <TryForm restaurants={rows.filter(({ status }) => status === "ACTIVE")} />}
      </Loaded>
    </Frame>
  );
}

function TryForm({ restaurants }: { restaurants: Restaurant[] }) {
  const t = useTexts();
  const { may } = useMe();
  const [url] = useUrlState();
  const [form] = Form.useForm<Values>();
  const { submit, isRunning, error } = useSubmit(form);
  const [tried, setTried] = useState<Tried>();
  const promotions = useRows<Promotion>("promotions", { select: "id,name" }).data;
  const guest = Form.useWatch("guest", form);

  const run = ({ guest, lines, ...values }: Values) =>
    submit(async () => {
      const has_ordered = { NEWCOMER: false, REGULAR: true }[guest as string];
      const fields = { ...values, lines: lines.map(toCartLine), has_ordered };
      setTried((await call("try_promotions", { fields })) as Tried);
    });
  return (
    <div className="with-aside">
      <Form
        name="try"
        form={form}
        layout="vertical"
        initialValues={{
          restaurant_id: restaurants[0]?.id,
          promotion_id: Number(url.promotion) || undefined,
          lines: [{ quantity: 1 }],
          service: "PICKUP",
          guest: "NEWCOMER",
        }}
        onValuesChange={() => setTried(undefined)}
        onFinish={run}
      >
        <Section title={t("try")} lead={t("tryLead")}>
          <div className="columns">
            <Form.Item name="restaurant_id" label={t("restaurant")}>
              <Select
                {...SEARCHED}
                options={restaurants.map(({ id, name }) => ({ value: id, label: name }))}
              />
            </Form.Item>
            <Form.Item name="promotion_id" label={t("draft")} extra={t("draftHint")}>
              <Select
                {...SEARCHED}
                allowClear
                options={promotions?.map(({ id, name }) => ({ value: id, label: name }))}
              />
            </Form.Item>
          </div>
          <TriedLines />
          <div className="columns">
            <Form.Item name="service" label={t("service")}>
              <Radio.Group options={t.options(["PICKUP", "COURIER"])} />
            </Form.Item>
            <Form.Item name="at" label={t("at")} extra={t("atHint")}>
              <DateTimeField label={t("at")} />
            </Form.Item>
            <TextField name="promo_code" label={t("promoCode")} />
            <Form.Item name="guest" label={t("guest")}>
              <Select options={t.options(GUESTS.filter((who) => who !== "BY_PHONE" || may("orders.read")))} />
            </Form.Item>
            {guest === "BY_PHONE" && <TextField name="phone" label={t("phone")} isRequired />}
          </div>
          {(guest === "NEWCOMER" || guest === "REGULAR") && (
            <FlagField name="is_birthday" label={t("isBirthday")} />
          )}
          <Refusal error={error} />
          <Button type="primary" htmlType="submit" loading={isRunning}>
            {t("calculate")}
          </Button>
        </Section>
      </Form>
      <div role="status">{tried && <TryResult tried={tried} />}</div>
    </div>
  );
}
