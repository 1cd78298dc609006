import { Button, Form, Input } from "antd";
import { useState } from "react";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Row } from "@/api/types";
import { Failure } from "@/shared/sync/Failure";
import { ProblemRow } from "@/shared/sync/ProblemList";
import { FlagField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";

export type Webhook = Row<"webhooks", "restaurant" | "status">;

const NAMES_SHOWN = 5;

function State({ webhooks }: { webhooks: Webhook[] }) {
  const t = useTexts();
  const n = webhooks.filter((row) => row.status === "OK").length;
  if (webhooks.some((row) => row.status === "PENDING"))
    return <Status tone="info">{t("webhooksPending")}</Status>;
  if (!n) return <Status>{t("webhooksOff")}</Status>;
  return (
    <Status tone={n === webhooks.length ? "good" : "warn"}>
      {t("webhooksOn", { n, total: webhooks.length })}
    </Status>
  );
}

function Failures({ webhooks }: { webhooks: Webhook[] }) {
  const t = useTexts();
  const codes = [...new Set(webhooks.flatMap((row) => row.error_code ?? []))];
  if (!codes.length) return null;
  return (
    <ul className="problems">
      {codes.map((code) => {
        const failed = webhooks.filter((row) => row.error_code === code);
        const names = failed.slice(0, NAMES_SHOWN).map((row) => row.restaurant);
        return (
          <ProblemRow key={code}>
            <strong>
              {names.join(", ")}{" "}
              {failed.length > NAMES_SHOWN && t("andMore", { n: failed.length - NAMES_SHOWN })}
            </strong>
            <Failure code={code} message={failed[0]?.error} />
          </ProblemRow>
        );
      })}
    </ul>
  );
}

export function WebhookRow({ entityId, webhooks }: { entityId: number; webhooks: Webhook[] }) {
  const t = useTexts();
  const { may } = useMe();
  const [isSettingUp, setSettingUp] = useState(false);
  const address = webhooks.find((row) => row.address)?.address ?? location.origin;
  return (
    <div className="service" role="group" aria-label={t("webhooks")}>
      <div className="grow">
        <div className="row">
          <strong>{t("webhooks")}</strong>
          <span role="status">
            <State webhooks={webhooks} />
          </span>
        </div>
        <div className="muted">{t("webhooksText")}</div>
      </div>
      {may("secrets.write") && <Button onClick={() => setSettingUp(true)}>{t("setUp")}</Button>}
      <Failures webhooks={webhooks} />
      {isSettingUp && (
        <FormDialog<{ address: string; is_replacing: boolean }>
          title={t("webhooks")}
          ok={t("setUp")}
          initial={{ address, is_replacing: false }}
          onSubmit={(values) => change("register_webhooks", { legal_entity_id: entityId, ...values })}
          onClose={() => setSettingUp(false)}
        >
          <p>{t("setUpText")}</p>
          <Form.Item
            name="address"
            label={t("address")}
            extra={t("addressHint")}
            rules={[{ required: true }]}
          >
            <Input inputMode="url" autoCapitalize="none" />
          </Form.Item>
          <FlagField name="is_replacing" label={t("takeOver")} extra={t("takeOverHint")} />
        </FormDialog>
      )}
    </div>
  );
}
