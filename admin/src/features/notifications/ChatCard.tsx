import { Alert, Checkbox, Radio } from "antd";
import { useId, useState } from "react";

import { eq } from "@/api/filters";
import { change, useRow, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { ActionButton, useAction } from "@/ui/ActionButton";
import { LoadFailure } from "@/ui/Loaded";
import { Section } from "@/ui/Section";

import { Delivery, type Message } from "./Delivery";
import { useTexts } from "./texts";

export type Chat = Row<"chats", "id" | "title" | "topics" | "language">;
type Choices = Partial<Pick<Chat, "topics" | "language">>;

function TestResult({ messageId }: { messageId: number }) {
  const t = useTexts();
  const { data } = useRow<Message>(
    "messages",
    { id: eq(messageId) },
    { poll: (row) => !row?.finished_at && 1000 },
  );
  return (
    <div className="row" role="status">
      {t("testResult")} {data && <Delivery message={data} />}
    </div>
  );
}

export function ChatCard({ chat }: { chat: Chat }) {
  const t = useTexts();
  const act = useAction();
  const id = useId();
  const chat_id = chat.id;
  const topics = useRows<Row<"alert_topics", "code">>("alert_topics");
  const allowed = topics.data?.filter((topic) => topic.is_allowed);
  const [testId, setTestId] = useState<number | null>(null);
  // Shown while it is saved. The controls wait, so that two saves cannot overtake each other.
  const [pending, setPending] = useState<Choices | null>(null);
  const shown = { ...chat, ...pending };

  async function update(changes: Choices) {
    if (pending) return;
    setPending(changes);
    await act({ run: () => change("update_chat", { chat_id, changes, version: chat.version }) });
    setPending(null);
  }
  const toggle = (code: string, isOn: boolean) =>
    update({ topics: isOn ? [...shown.topics, code] : shown.topics.filter((other) => other !== code) });

  const actions = (
    <>
      <ActionButton size="small" run={() => change("test_chat", { chat_id }).then(setTestId)}>
        {t("test")}
      </ActionButton>
      <ActionButton
        size="small"
        danger
        confirm={{ title: t("unlinkQuestion", { name: chat.title }), text: t("unlinkText"), ok: t("unlink") }}
        run={() => change("unlink_chat", { chat_id })}
      >
        {t("unlink")}
      </ActionButton>
    </>
  );
  return (
    <Section
      title={<span className="chat-title">{chat.title}</span>}
      actions={actions}
      lead={[t.code(chat.provider), chat.is_group && t("group")].filter(Boolean).join(" · ")}
    >
      <div className="stack" aria-busy={!!pending}>
        {chat.status === "BLOCKED" && (
          <Alert type="warning" showIcon message={t("BLOCKED")} description={t("blockedText")} />
        )}
        {testId && <TestResult messageId={testId} />}
        <LoadFailure query={topics} />
        <div className="columns chat-choices">
          <div role="group" aria-labelledby={`${id}-topics`}>
            <h3 id={`${id}-topics`}>{t("topics")}</h3>
            {allowed?.length === 0 && <span className="muted">{t("noTopics")}</span>}
            {allowed?.map(({ code }) => (
              <Checkbox
                key={code}
                checked={shown.topics.includes(code)}
                onChange={(event) => toggle(code, event.target.checked)}
              >
                {t.code(code)}
              </Checkbox>
            ))}
          </div>
          <div role="radiogroup" aria-labelledby={`${id}-language`}>
            <h3 id={`${id}-language`}>{t("language")}</h3>
            {(["ru", "en"] as const).map((language) => (
              <Radio
                key={language}
                name={id}
                checked={shown.language === language}
                onChange={() => update({ language })}
              >
                {t(language)}
              </Radio>
            ))}
          </div>
        </div>
      </div>
    </Section>
  );
}
