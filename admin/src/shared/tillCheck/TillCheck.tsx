import { Alert, Button, Form, Input } from "antd";
import { useState } from "react";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import { FormDialog } from "@/ui/FormDialog";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";

import { Report, type Check } from "./Report";
import { useTexts } from "./texts";

/** A restaurant's last till check, and the button for another. */
export function TillCheck({ restaurantId }: { restaurantId: number }) {
  const t = useTexts();
  const { may } = useMe();
  const [isAsking, setAsking] = useState(false);
  const { data: last, error } = useRow<Check>(
    "till_checks",
    { restaurant_id: eq(restaurantId) },
    { enabled: may("orders.read"), poll: (row) => (row?.status === "RUNNING" ? 1000 : 30_000) },
  );
  if (!may("orders.read") || !(last || may("restaurant.write"))) return null;
  return (
    <Section title={t("title")} lead={t("lead")}>
      <div className="stack">
        <Refusal error={error} />
        {last && <Report check={last} />}
        {may("restaurant.write") && (
          <div>
            <Button disabled={last?.status === "RUNNING"} onClick={() => setAsking(true)}>
              {t(last ? "again" : "check")}
            </Button>
          </div>
        )}
      </div>
      {isAsking && (
        <FormDialog<{ phone?: string }>
          title={t("question")}
          ok={t("send")}
          onSubmit={({ phone }) => change("check_till", { restaurant_id: restaurantId, phone })}
          onClose={() => setAsking(false)}
        >
          <Form.Item>
            <Alert type="warning" showIcon message={t("warning")} />
          </Form.Item>
          <Form.Item name="phone" label={t("phone")} extra={t("phoneHint")}>
            <Input type="tel" autoComplete="off" />
          </Form.Item>
        </FormDialog>
      )}
    </Section>
  );
}
