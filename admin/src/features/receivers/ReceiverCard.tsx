import { Button } from "antd";
import { useState } from "react";

import { eq } from "@/api/filters";
import { change, useRow } from "@/api/queries";
import type { Result } from "@/api/types";
import { useRefreshOn } from "@/shared/sync/useRefreshOn";
import { ActionButton } from "@/ui/ActionButton";
import { DeleteButton } from "@/ui/DeleteButton";
import { Section } from "@/ui/Section";

import { Outcome } from "./Outcome";
import type { Notice, Receiver } from "./receiver";
import { useTexts } from "./texts";

type Props = { receiver: Receiver; onEdit: () => void; onIssued: (issued: Result<"add_receiver">) => void };

function TestResult({ noticeId }: { noticeId: number }) {
  const t = useTexts();
  const { data } = useRow<Notice>(
    "change_notices",
    { id: eq(noticeId) },
    { poll: (row) => row?.status === "QUEUED" && 700 },
  );
  useRefreshOn(data?.status);
  return (
    <div className="row" role="status">
      {t("testResult")} {data && <Outcome {...data} />}
    </div>
  );
}

export function ReceiverCard({ receiver, onEdit, onIssued }: Props) {
  const t = useTexts();
  const [testId, setTestId] = useState<number | null>(null);
  const which = { receiver_id: receiver.id };
  return (
    <Section title={receiver.name} lead={receiver.topics.map((topic) => t.code(topic)).join(" · ")}>
      <div className="stack receiver">
        <code>{receiver.url}</code>
        <div className="row">
          <Outcome {...receiver} />
        </div>
        <div className="row">
          <ActionButton run={() => change("test_receiver", which).then(setTestId)}>
            {t("sendTest")}
          </ActionButton>
          <Button onClick={onEdit}>{t("edit")}</Button>
          <ActionButton
            confirm={{ title: t("replaceQuestion"), text: t("replaceText"), ok: t("replace") }}
            run={() => change("replace_receiver_secret", which).then(onIssued)}
          >
            {t("replace")}
          </ActionButton>
          <DeleteButton
            name={receiver.name}
            consequence={t("consequence")}
            run={() => change("delete_receiver", which)}
          />
        </div>
        {testId && <TestResult noticeId={testId} />}
      </div>
    </Section>
  );
}
