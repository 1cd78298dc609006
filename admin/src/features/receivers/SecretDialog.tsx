import { Alert, Button, Modal } from "antd";

import { CopyField } from "@/shared/copy/CopyField";

import { useTexts } from "./texts";

export function SecretDialog({ secret, onClose }: { secret?: string | null; onClose: () => void }) {
  const t = useTexts();
  const done = (
    <Button type="primary" onClick={onClose}>
      {t("done")}
    </Button>
  );
  return (
    <Modal open title={t("secret")} maskClosable={false} onCancel={onClose} footer={done}>
      <div className="stack">
        {secret && <CopyField label={t("secret")} value={secret} />}
        <Alert type="warning" role="note" showIcon message={t(secret ? "shownOnce" : "secretLost")} />
      </div>
    </Modal>
  );
}
