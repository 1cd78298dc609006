import { Form, Input } from "antd";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Row } from "@/api/types";
import { TextAreaField } from "@/ui/fields";
import { RecordForm } from "@/ui/RecordForm";

import { useFranchiseTexts } from "./texts";

export type LegalEntity = Row<
  "legal_entities",
  "id" | "version" | "name" | "franchisee_id",
  { price_categories: { id: string; name?: string }[] | null }
>;
type Values = Pick<LegalEntity, "name" | "inn" | "kpp" | "ogrn" | "legal_address">;
type Props = { franchiseeId: number; entity?: LegalEntity; onClose: () => void };

const FRESH: Values = { name: "", inn: null, kpp: null, ogrn: null, legal_address: null };

/** Adds a legal entity, or edits the one given. */
export function LegalEntityDialog({ franchiseeId, entity, onClose }: Props) {
  const t = useFranchiseTexts();
  const { isHeadOffice } = useMe();
  // The types are head office's. A franchisee's own call takes no owner.
  const owner = (isHeadOffice ? { franchisee_id: franchiseeId } : {}) as { franchisee_id: number };
  // Two numbers cannot be combined as two texts can.
  const number = (key: "inn" | "kpp" | "ogrn") => ({ label: t(key), show: String });
  return (
    <RecordForm<Values>
      dialog={{ title: t(entity ? "editEntity" : "addEntity"), onClose }}
      values={entity ?? FRESH}
      version={entity?.version}
      fields={{
        name: t("name"),
        inn: number("inn"),
        kpp: number("kpp"),
        ogrn: number("ogrn"),
        legal_address: t("legalAddress"),
      }}
      onSave={(changes, version = 0) =>
        entity
          ? change("update_legal_entity", { legal_entity_id: entity.id, version, changes })
          : change("create_legal_entity", { ...owner, fields: changes })
      }
    >
      <Form.Item
        name="name"
        label={t("name")}
        extra={!entity && t("restIsOptional")}
        rules={[{ required: true }]}
      >
        <Input autoFocus placeholder={t("entityExample")} />
      </Form.Item>
      <div className="columns">
        <Form.Item name="inn" label={t("inn")}>
          <Input inputMode="numeric" />
        </Form.Item>
        <Form.Item name="kpp" label={t("kpp")}>
          <Input />
        </Form.Item>
      </div>
      <Form.Item name="ogrn" label={t("ogrn")}>
        <Input inputMode="numeric" />
      </Form.Item>
      <TextAreaField name="legal_address" label={t("legalAddress")} />
    </RecordForm>
  );
}
