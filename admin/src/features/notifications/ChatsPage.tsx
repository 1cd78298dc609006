import { App } from "antd";
import { useEffect, useState } from "react";

import { change, useRows } from "@/api/queries";
import type { Result, Row } from "@/api/types";
import { language } from "@/i18n/language";
import { ActionButton } from "@/ui/ActionButton";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";

import { ChatCard, type Chat } from "./ChatCard";
import { Frame } from "./Frame";
import { LinkDialog } from "./LinkDialog";
import { useTexts } from "./texts";

type Linking = { provider: string; invitation: Result<"link_chat">; known: number[] };

export default function ChatsPage() {
  const t = useTexts();
  const { message } = App.useApp();
  const [linking, setLinking] = useState<Linking | null>(null);
  const chats = useRows<Chat>("chats", {}, { poll: linking ? 1000 : 10_000 });
  const messengers = useRows<Row<"messengers", "provider" | "status">>("messengers", {}, { poll: 10_000 });

  const isLinked = linking && chats.data?.some(({ id }) => !linking.known.includes(id));
  useEffect(() => {
    if (!isLinked) return;
    setLinking(null);
    message.success(t("linked"));
  }, [isLinked, message, t]);

  async function link(provider: string) {
    const invitation = await change("link_chat", { provider, language: language.get() });
    setLinking({ provider, invitation, known: chats.data?.map(({ id }) => id) ?? [] });
  }

  return (
    <Frame>
      <Section title={t("chatsTitle")} lead={t("chatsLead")}>
        <Loaded query={messengers}>
          {(rows) => (
            <>
              <div className="row">
                {rows.map(({ provider, bot_name }) => (
                  <ActionButton key={provider} disabled={!bot_name || !chats.data} run={() => link(provider)}>
                    {t("link", { provider: t.code(provider) })}
                  </ActionButton>
                ))}
              </div>
              {rows
                .filter(({ status }) => status !== "READY")
                .map(({ provider, status }) => (
                  <div key={provider} className="muted messenger-note">
                    {t(status as "FAILING", { provider: t.code(provider) })}
                  </div>
                ))}
            </>
          )}
        </Loaded>
      </Section>
      <Loaded query={chats}>{(rows) => rows.map((chat) => <ChatCard key={chat.id} chat={chat} />)}</Loaded>
      {linking && <LinkDialog {...linking} onClose={() => setLinking(null)} />}
    </Frame>
  );
}
