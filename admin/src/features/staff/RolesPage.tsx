import { Button } from "antd";
import { useState } from "react";
import { Link } from "react-router-dom";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { usePermissionNames } from "@/shared/access/names";
import { ActionButton } from "@/ui/ActionButton";
import { AddButton } from "@/ui/AddButton";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { RoleDialog, type Draft } from "./RoleDialog";
import { byArea, useRoles, type Role } from "./roles";
import "./staff.css";
import { useTexts } from "./texts";

function RoleCard({ role, name, onEdit }: { role: Role; name: string; onEdit: (draft: Draft) => void }) {
  const t = useTexts();
  const names = usePermissionNames();
  const me = useMe();
  const { code, permissions, is_for_franchisee, holders } = role;
  const values = { permissions, is_for_franchisee };
  const actions = me.may("roles.write") && role.is_grantable && (
    <>
      {!role.is_built_in && (
        <Button size="small" onClick={() => onEdit({ ...values, name, code })}>
          {t("edit")}
        </Button>
      )}
      <Button size="small" onClick={() => onEdit({ ...values, name: t("copyOf", { name }) })}>
        {t("duplicate")}
      </Button>
      {!role.is_built_in && !holders && (
        <ActionButton
          size="small"
          danger
          confirm={{ title: t("deleteQuestion", { name }), ok: t("delete") }}
          run={() => change("delete_role", { code })}
        >
          {t("delete")}
        </ActionButton>
      )}
    </>
  );
  const count = t("holders", { n: holders });
  return (
    <Section
      title={
        <span className="row">
          {name}
          {me.isHeadOffice && (
            <Status tone="info">{t(is_for_franchisee ? "franchisees" : "headOffice")}</Status>
          )}
          {role.is_built_in && <Status>{t("builtIn")}</Status>}
        </span>
      }
      lead={holders ? <Link to={`/staff?role=${code}`}>{count}</Link> : count}
      actions={actions}
    >
      {!permissions.length && <span className="muted">{t("noPermissions")}</span>}
      <div className="permission-areas">
        {byArea(permissions).map(({ area, codes }) => (
          <div key={area}>
            <h3>{t.code(area)}</h3>
            <ul>
              {codes.map((one) => (
                <li key={one}>{names.code(one)}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Section>
  );
}

export default function RolesPage() {
  const t = useTexts();
  const { query, nameOf } = useRoles();
  const [draft, setDraft] = useState<Draft | null>(null);
  const add = useMe().may("roles.write") && (
    <AddButton
      label={t("newRole")}
      onClick={() => setDraft({ name: "", is_for_franchisee: false, permissions: [] })}
    />
  );
  return (
    <Page title={t("roles")} lead={t("rolesLead")} actions={add}>
      <Loaded query={query}>
        {(roles) =>
          roles.map((role) => (
            <RoleCard key={role.code} role={role} name={nameOf(role.code)} onEdit={setDraft} />
          ))
        }
      </Loaded>
      {draft && <RoleDialog draft={draft} onClose={() => setDraft(null)} />}
    </Page>
  );
}
