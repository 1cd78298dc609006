import { Form, Select } from "antd";

import { CopyField } from "@/shared/copy/CopyField";
import { FlagField } from "@/ui/fields";
import { Status } from "@/ui/Status";

import type { Ordering } from "./settings";
import { useTexts } from "./texts";

/** Whether guests can pay online, and if not, why. */
export function OnlinePaymentState({ ordering }: { ordering: Ordering }) {
  const t = useTexts();
  const obstacle = ordering.online_payment_obstacle;
  if (!ordering.online_payment_type_id) return t("onlineOff");
  const state = obstacle ?? (ordering.is_test_shop ? "TESTING" : "ON");
  return (
    <div className="ordering-state">
      <Status tone={obstacle ? "bad" : ordering.is_test_shop ? "warn" : "good"}>
        {t.code(`online ${state}`)}
      </Status>
      <small className="muted">{t.code(`online ${state}_TEXT`, "")}</small>
    </div>
  );
}

type Props = { ordering: Ordering; options: { value: string | null; label: string }[] };

export function OnlinePaymentFields({ ordering, options }: Props) {
  const t = useTexts();
  const isOn = !!Form.useWatch("online_payment_type_id");
  return (
    <>
      <Form.Item name="online_payment_type_id" label={t("onlineType")} extra={t("onlineHint")}>
        <Select allowClear placeholder={t("noOnline")} options={options} />
      </Form.Item>
      {isOn && (
        <Form.Item label={t("notifications")} extra={t("notificationsHint")}>
          <CopyField label={t("notifications")} value={`${location.origin}/api/webhooks/yookassa`} />
        </Form.Item>
      )}
      {(ordering.is_test_shop || ordering.allows_test_payments) && (
        <FlagField name="allows_test_payments" label={t("allowsTests")} extra={t("testsHint")} />
      )}
    </>
  );
}
