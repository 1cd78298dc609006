import { ApiOutlined } from "@ant-design/icons";
import { useState } from "react";

import { useRows } from "@/api/queries";
import type { Result } from "@/api/types";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

import { DeliveryLog } from "./DeliveryLog";
import type { Receiver } from "./receiver";
import { ReceiverCard } from "./ReceiverCard";
import { ReceiverDialog } from "./ReceiverDialog";
import "./receivers.css";
import { SecretDialog } from "./SecretDialog";
import { useTexts } from "./texts";

export default function ReceiversPage() {
  const t = useTexts();
  const receivers = useRows<Receiver>("receivers", {}, { poll: 5000 });
  const [editedId, setEditedId] = useState<number | "new">();
  const [issued, setIssued] = useState<Result<"add_receiver">>();
  const edited = receivers.data?.find(({ id }) => id === editedId);
  return (
    <Page
      title={t("title")}
      lead={t("lead")}
      actions={<AddButton label={t("addReceiver")} onClick={() => setEditedId("new")} />}
    >
      <Loaded query={receivers}>
        {(rows) =>
          rows.length === 0 ? (
            <Blank icon={<ApiOutlined />} title={t("none")} text={t("noneText")} />
          ) : (
            <>
              {rows.map((row) => (
                <ReceiverCard
                  key={row.id}
                  receiver={row}
                  onEdit={() => setEditedId(row.id)}
                  onIssued={setIssued}
                />
              ))}
              <DeliveryLog receivers={rows} />
            </>
          )
        }
      </Loaded>
      {(edited || editedId === "new") && (
        <ReceiverDialog receiver={edited} onIssued={setIssued} onClose={() => setEditedId(undefined)} />
      )}
      {issued && <SecretDialog secret={issued.secret} onClose={() => setIssued(undefined)} />}
    </Page>
  );
}
