import { Form } from "antd";
import dayjs from "dayjs";
import { useNavigate } from "react-router-dom";

import { change } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { DateTimeField } from "@/shared/dates/DateTimeField";
import { hasOffset } from "@/shared/dates/times";
import { TextField } from "@/ui/fields";
import { RecordForm } from "@/ui/RecordForm";
import { forgetUnsaved } from "@/ui/unsaved";

import { useTexts } from "./texts";
import type { Launch } from "./types";

type Values = Pick<Launch, "name" | "starts_at" | "ends_at">;

/** A typed time as a moment by the reader's clock. What is no time is left for the server to refuse. */
function toMoment(typed: string | null | undefined, isEnd = false) {
  if (!typed || hasOffset(typed)) return typed;
  const time = new Date(typed.includes("T") ? typed : `${typed}T${isEnd ? "24:00" : "00:00"}`);
  return dayjs(time).isValid() ? time.toISOString() : typed;
}

export function LaunchDialog({ launch, onClose }: { launch?: Launch; onClose: () => void }) {
  const t = useTexts();
  const format = useFormats();
  const navigate = useNavigate();
  async function save({ name, starts_at, ends_at }: Partial<Values>, version: number | undefined) {
    const fields = { name, starts_at: toMoment(starts_at), ends_at: toMoment(ends_at, true) };
    const saved = await change("save_launch", { fields, launch_id: launch?.id, version });
    if (launch) return;
    forgetUnsaved();
    void navigate(`/launches/${saved.id}`);
  }
  return (
    <RecordForm<Values>
      dialog={{ title: t(launch ? "details" : "addLaunch"), width: 620, onClose }}
      values={launch ?? { name: "", starts_at: null, ends_at: null }}
      version={launch?.version}
      fields={{
        name: t("launchName"),
        starts_at: { label: t("starts_at"), show: (at) => format.dateTime(toMoment(at)) },
        ends_at: { label: t("ends_at"), show: (at) => format.dateTime(toMoment(at, true)) },
      }}
      onSave={save}
    >
      <TextField name="name" label={t("launchName")} isRequired autoFocus />
      <div className="columns">
        {launch?.status !== "LIVE" && (
          <Form.Item name="starts_at" label={t("starts_at")}>
            <DateTimeField label={t("starts_at")} />
          </Form.Item>
        )}
        <Form.Item name="ends_at" label={t("ends_at")}>
          <DateTimeField label={t("ends_at")} isEnd />
        </Form.Item>
      </div>
      <p className="muted">{t("timesHint", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone })}</p>
    </RecordForm>
  );
}
