import { Button, Form, Radio } from "antd";
import { useState } from "react";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { ActionButton } from "@/ui/ActionButton";
import { FormDialog } from "@/ui/FormDialog";

import { OrderingDialog } from "./OrderingDialog";
import { PaymentsDialog } from "./PaymentsDialog";
import type { Ordering } from "./settings";
import { useTexts } from "./texts";

const MINUTES = [15, 30, 45, 60, 120, 240, 480, 720, 1440];

export function OrderingActions({ ordering }: { ordering: Ordering }) {
  const t = useTexts();
  const { may } = useMe();
  const [dialog, setDialog] = useState<"pause" | "settings" | null>(null);
  const [asksPayments, setAsksPayments] = useState(false);
  const close = () => setDialog(null);
  const pause = (minutes: number) =>
    change("pause_ordering", { restaurant_id: ordering.restaurant_id, minutes });
  const lengths = MINUTES.map((n) => ({
    value: n,
    label: n < 60 ? t("minutes", { n }) : t("hoursLong", { n: n / 60 }),
  }));
  return (
    <>
      {may("orders.pause") &&
        ordering.is_enabled &&
        (ordering.paused_until ? (
          <ActionButton size="small" type="primary" run={() => pause(0)}>
            {t("resume")}
          </ActionButton>
        ) : (
          <Button size="small" onClick={() => setDialog("pause")}>
            {t("pause")}
          </Button>
        ))}
      {may("restaurant.write") && (
        <Button size="small" onClick={() => setDialog("settings")}>
          {t("configure")}
        </Button>
      )}
      {dialog === "settings" && (
        <OrderingDialog ordering={ordering} onClose={close} onFirstTurnedOn={() => setAsksPayments(true)} />
      )}
      {asksPayments && <PaymentsDialog ordering={ordering} onClose={() => setAsksPayments(false)} />}
      {dialog === "pause" && (
        <FormDialog<{ minutes: number }>
          title={t("pauseTitle", { name: ordering.restaurant_name })}
          ok={t("pauseOk")}
          initial={{ minutes: 30 }}
          onSubmit={({ minutes }) => pause(minutes)}
          onClose={close}
        >
          <Form.Item name="minutes" label={t("pauseFor")} extra={t("pauseText")}>
            <Radio.Group className="pause-lengths" options={lengths} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
