import { Checkbox, Form, Input, Select } from "antd";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFranchisees } from "@/shared/franchise/useFranchisees";
import { combineIds } from "@/shared/lists/combine";
import { FormDialog } from "@/ui/FormDialog";
import { RecordForm } from "@/ui/RecordForm";

import type { IssuedLink } from "./LinkDialog";
import { useRoles } from "./roles";
import { useTexts } from "./texts";

export type Person = Row<"staff", "id" | "version" | "email" | "roles" | "status">;
type Invitation = { email: string; full_name: string; roles: string[]; franchisee_id: number };

/** In a choice of franchisees. */
export const HEAD_OFFICE = 0;

function RolesField({ isForFranchisee }: { isForFranchisee: boolean }) {
  const t = useTexts();
  const { query, nameOf } = useRoles();
  const roles = query.data?.filter((role) => role.is_for_franchisee === isForFranchisee) ?? [];
  const options = roles.map(({ code, permissions, is_grantable }) => ({
    value: code,
    disabled: !is_grantable,
    label: (
      <>
        {nameOf(code)}
        <small className="muted">
          {is_grantable ? t.code(code, t("permissionCount", { n: permissions.length })) : t("beyondYou")}
        </small>
      </>
    ),
  }));
  return (
    <Form.Item
      name="roles"
      label={t("roles")}
      required={false}
      rules={[{ required: true, message: t("chooseRole") }]}
    >
      <Checkbox.Group className="choices" options={options} />
    </Form.Item>
  );
}

type InviteProps = { franchiseeId: number; onIssued: (link: IssuedLink) => void; onClose: () => void };

export function InviteDialog({ franchiseeId, onIssued, onClose }: InviteProps) {
  const t = useTexts();
  const { isHeadOffice } = useMe();
  const franchisees = useFranchisees() ?? [];
  const [form] = Form.useForm<Invitation>();
  const chosen = Form.useWatch("franchisee_id", form) ?? franchiseeId;

  async function invite({ franchisee_id, ...person }: Invitation) {
    const issued = await change("invite", { ...person, franchisee_id: franchisee_id || undefined });
    onIssued({ title: t("invitationFor", { name: person.full_name }), issued });
  }

  return (
    <FormDialog<Invitation>
      form={form}
      title={t("inviteTitle")}
      ok={t("makeLink")}
      initial={{ franchisee_id: franchiseeId }}
      onSubmit={invite}
      onClose={onClose}
    >
      <Form.Item name="full_name" label={t("fullName")} rules={[{ required: true, whitespace: true }]}>
        <Input autoFocus autoComplete="off" />
      </Form.Item>
      <Form.Item name="email" label={t("email")} rules={[{ required: true }]}>
        <Input inputMode="email" autoCapitalize="none" autoComplete="off" />
      </Form.Item>
      {isHeadOffice && (
        <Form.Item name="franchisee_id" label={t("office")}>
          <Select
            showSearch
            optionFilterProp="label"
            options={[{ value: HEAD_OFFICE, label: t("headOffice") }, ...franchisees]}
            onChange={(id) => !id !== !chosen && form.setFieldValue("roles", undefined)}
          />
        </Form.Item>
      )}
      <RolesField isForFranchisee={!isHeadOffice || chosen !== HEAD_OFFICE} />
    </FormDialog>
  );
}

export function PersonDialog({ person: listed, onClose }: { person: Person; onClose: () => void }) {
  const t = useTexts();
  const { nameOf } = useRoles();
  const person = useRow<Person>("staff", { id: eq(listed.id) }).data ?? listed;
  return (
    <RecordForm<{ full_name: string; roles: string[] }>
      dialog={{ title: person.email, onClose }}
      values={{ full_name: person.full_name ?? "", roles: person.roles }}
      version={person.version}
      fields={{
        full_name: t("fullName"),
        roles: { label: t("roles"), show: (codes) => codes.map(nameOf).join(", "), combine: combineIds },
      }}
      onSave={(changes, version) => change("update_staff", { user_id: person.id, changes, version })}
    >
      <Form.Item name="full_name" label={t("fullName")}>
        <Input autoFocus autoComplete="off" />
      </Form.Item>
      <RolesField isForFranchisee={person.franchisee_id !== null} />
    </RecordForm>
  );
}
