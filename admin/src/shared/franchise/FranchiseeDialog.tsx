import { Form, Input } from "antd";

import { change } from "@/api/queries";
import { RecordForm } from "@/ui/RecordForm";

import { useFranchiseTexts } from "./texts";

type Props = {
  franchisee?: { id: number; name: string; version: number | null };
  onAdded?: (id: number) => void;
  onClose: () => void;
};

/** Adds a franchisee, or renames the one given. */
export function FranchiseeDialog({ franchisee, onAdded, onClose }: Props) {
  const t = useFranchiseTexts();
  return (
    <RecordForm<{ name: string }>
      dialog={{ title: t(franchisee ? "renameFranchisee" : "addFranchisee"), onClose }}
      values={{ name: franchisee?.name ?? "" }}
      version={franchisee?.version ?? undefined}
      fields={{ name: t("name") }}
      onSave={(changes, version) =>
        franchisee
          ? change("update_franchisee", { franchisee_id: franchisee.id, changes, version })
          : change("create_franchisee", { name: changes.name ?? "" }).then((id) => id && onAdded?.(id))
      }
    >
      <Form.Item
        name="name"
        label={t("name")}
        extra={!franchisee && t("franchiseeHint")}
        rules={[{ required: true }]}
      >
        <Input autoFocus />
      </Form.Item>
    </RecordForm>
  );
}
