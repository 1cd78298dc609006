import { Checkbox, Form, Input } from "antd";

import { change } from "@/api/queries";
import type { Result } from "@/api/types";
import { FlagField, TextField } from "@/ui/fields";
import { RecordForm } from "@/ui/RecordForm";

import { TOPICS, type Receiver } from "./receiver";
import { useTexts } from "./texts";

type Props = { receiver?: Receiver; onIssued: (issued: Result<"add_receiver">) => void; onClose: () => void };

export function ReceiverDialog({ receiver, onIssued, onClose }: Props) {
  const t = useTexts();
  return (
    <RecordForm<Pick<Receiver, "name" | "url" | "topics" | "enabled">>
      dialog={{ title: receiver?.name ?? t("addReceiver"), onClose }}
      values={receiver ?? { name: "", url: "", topics: TOPICS, enabled: true }}
      version={receiver?.version}
      fields={{
        name: t("name"),
        url: t("url"),
        topics: { label: t("topics"), show: (topics) => topics.map((topic) => t.code(topic)).join(", ") },
        enabled: t("enabled"),
      }}
      onSave={(changes, version) =>
        receiver
          ? change("update_receiver", { receiver_id: receiver.id, changes, version })
          : change("add_receiver", { fields: changes }).then(onIssued)
      }
    >
      <TextField name="name" label={t("name")} isRequired autoFocus />
      <Form.Item name="url" label={t("url")} rules={[{ required: true, whitespace: true }]}>
        <Input inputMode="url" autoCapitalize="none" placeholder={t("urlExample")} />
      </Form.Item>
      <Form.Item
        name="topics"
        label={t("topics")}
        rules={[{ type: "array", min: 1, message: t("chooseTopic") }]}
      >
        <Checkbox.Group options={t.options(TOPICS)} />
      </Form.Item>
      <FlagField name="enabled" label={t("enabled")} />
    </RecordForm>
  );
}
