import { Form, Input } from "antd";

import { change } from "@/api/queries";
import { FormDialog } from "@/ui/FormDialog";

import { useTexts } from "./texts";
import type { Incident } from "./types";

export function Dismiss({ incidents, onClose }: { incidents: Incident[]; onClose: () => void }) {
  const t = useTexts();
  const incident_ids = incidents.map(({ id }) => id);
  return (
    <FormDialog<{ note?: string }>
      title={t("dismissTitle", { n: incidents.length, name: incidents[0]?.subject })}
      ok={t("dismiss")}
      onSubmit={({ note }) => change("dismiss_incidents", { incident_ids, note })}
      done={t("dismissed")}
      onClose={onClose}
    >
      <p className="muted">{t("dismissText")}</p>
      <Form.Item name="note" label={t("note")} extra={t("noteHint")}>
        <Input.TextArea autoFocus rows={2} maxLength={1000} />
      </Form.Item>
    </FormDialog>
  );
}
