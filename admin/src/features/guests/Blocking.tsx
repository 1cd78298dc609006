import { Alert } from "antd";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { spacedPhone } from "@/shared/ordering/phone";
import { ActionButton } from "@/ui/ActionButton";
import { TextField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";

import type { Block } from "./guest";
import { useTexts } from "./texts";

export function BlockNotice({ block }: { block: Block | null }) {
  const t = useTexts();
  const format = useFormats();
  if (!block) return null;
  return (
    <Alert
      type="warning"
      showIcon
      message={t("blockedAt", { at: format.dateTime(block.blocked_at) })}
      description={block.reason ?? t("blockedByHeadOffice")}
    />
  );
}

export function BlockButton({ phone, block }: { phone: string; block: Block | null }) {
  const t = useTexts();
  if (!useMe().may("guests.block")) return null;
  const named = { phone: spacedPhone(phone) };
  return block ? (
    <ActionButton
      run={() => change("unblock_phone", { phone })}
      confirm={{ title: t("unblockQuestion", named), text: t("unblockText"), ok: t("unblock") }}
    >
      {t("unblock")}
    </ActionButton>
  ) : (
    <DialogButton
      danger
      dialog={(close) => (
        <FormDialog<{ reason: string }>
          title={t("blockQuestion", named)}
          ok={t("block")}
          danger
          onSubmit={({ reason }) => change("block_phone", { phone, reason })}
          onClose={close}
        >
          <p>{t("blockText")}</p>
          <TextField name="reason" label={t("reason")} extra={t("reasonHint")} isRequired autoFocus />
        </FormDialog>
      )}
    >
      {t("block")}
    </DialogButton>
  );
}
