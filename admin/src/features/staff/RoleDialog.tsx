import { Checkbox, Form, Input, Radio } from "antd";
import { useState } from "react";

import { useMe } from "@/api/me";
import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { usePermissionNames } from "@/shared/access/names";
import { combineIds } from "@/shared/lists/combine";
import { LoadFailure } from "@/ui/Loaded";
import { RecordForm } from "@/ui/RecordForm";

import { byArea, useRoles } from "./roles";
import { useTexts } from "./texts";

type Values = { name: string; is_for_franchisee: boolean; permissions: string[] };
/** Without a code, it is a new role. */
export type Draft = Values & { code?: string };

// Saving under a code that exists would redefine that role, so a new one never comes from the name.
const newCode = () => `ROLE_${crypto.randomUUID().replaceAll("-", "")}`;

export function RoleDialog({ draft: { code, ...initial }, onClose }: { draft: Draft; onClose: () => void }) {
  const t = useTexts();
  const names = usePermissionNames();
  const { may } = useMe();
  const [savedCode] = useState(code ?? newCode);
  const stored = useRoles().query.data?.find((role) => role.code === code);
  const { name, is_for_franchisee, permissions } = stored ?? initial;
  const values = { name, is_for_franchisee, permissions };
  const [form] = Form.useForm<Values>();
  const isForFranchisee = Form.useWatch("is_for_franchisee", form) ?? initial.is_for_franchisee;
  const all = useRows<Row<"permissions", "code">>("permissions");
  const offered = (all.data ?? [])
    .filter((row) => row.is_for_franchisee || !isForFranchisee)
    .map((row) => row.code);
  function save(changes: Partial<Values>, version = 0) {
    const { permissions, ...role } = { ...values, ...changes };
    return change("save_role", {
      ...role,
      code: savedCode,
      version,
      // What was ticked before the office was changed is no longer on screen.
      permissions: all.data ? permissions.filter((one) => offered.includes(one)) : permissions,
    });
  }

  return (
    <RecordForm<Values>
      form={form}
      dialog={{ title: code ? initial.name : t("newRole"), width: 720, onClose }}
      values={values}
      version={stored?.version ?? undefined}
      fields={{
        name: t("name"),
        is_for_franchisee: t("roleFor"),
        permissions: {
          label: t("permissions"),
          show: (codes) => codes.map((one) => names.code(one)).join("; "),
          combine: combineIds,
        },
      }}
      onSave={save}
    >
      <div className="columns">
        <Form.Item name="name" label={t("name")} rules={[{ required: true, whitespace: true }]}>
          <Input autoFocus />
        </Form.Item>
        <Form.Item name="is_for_franchisee" label={t("roleFor")} extra={isForFranchisee && t("ownOnly")}>
          <Radio.Group
            disabled={!!code}
            options={[
              { value: false, label: t("ofHeadOffice") },
              { value: true, label: t("franchisees") },
            ]}
          />
        </Form.Item>
      </div>
      <LoadFailure query={all} />
      <Form.Item name="permissions" extra={code && t("atOnce")}>
        <Checkbox.Group className="permission-areas" aria-label={t("permissions")}>
          {byArea(offered).map(({ area, codes }) => (
            <div key={area} className="choices">
              <h3>{t.code(area)}</h3>
              {codes.map((one) => (
                <Checkbox key={one} value={one} disabled={!may(one)}>
                  {names.code(one)}
                </Checkbox>
              ))}
            </div>
          ))}
        </Checkbox.Group>
      </Form.Item>
    </RecordForm>
  );
}
