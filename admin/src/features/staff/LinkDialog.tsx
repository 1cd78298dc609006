import { Alert, Button, Modal } from "antd";

import type { Result } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { CopyField } from "@/shared/copy/CopyField";

import { useTexts } from "./texts";

export type IssuedLink = { title: string; issued: Result<"issue_link"> };

export function LinkDialog({ title, issued, onClose }: IssuedLink & { onClose: () => void }) {
  const t = useTexts();
  const format = useFormats();
  const done = (
    <Button type="primary" onClick={onClose}>
      {t("done")}
    </Button>
  );
  return (
    <Modal open title={title} maskClosable={false} onCancel={onClose} footer={done}>
      <div className="stack">
        <span>{t("passOn")}</span>
        <CopyField label={t("link")} value={issued.link ?? ""} />
        <Alert
          type="warning"
          role="note"
          showIcon
          message={t("shownOnce", { at: format.dateTime(issued.expires_at) })}
        />
      </div>
    </Modal>
  );
}
