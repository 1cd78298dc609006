import { Button, Form, Input } from "antd";
import { useState } from "react";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Row } from "@/api/types";
import { deviceName } from "@/shared/access/device";
import { useRoleNames } from "@/shared/access/names";
import { Facts } from "@/shared/facts/Facts";
import { ActionButton } from "@/ui/ActionButton";
import { Ago } from "@/ui/Ago";
import { Blank } from "@/ui/Blank";
import { FormDialog } from "@/ui/FormDialog";
import { ACTIONS, ListTable, type Column } from "@/ui/ListTable";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";

type Session = Row<"sessions", "id">;

const lastUsed = (session: Session) => <Ago at={session.last_used_at ?? session.created_at} />;

export default function AccountPage() {
  const t = useTexts();
  const me = useMe();
  const name = me.full_name ?? me.email;
  const roleNames = useRoleNames();
  const roles = me.roles.map((code) => roleNames.code(code, t("customRole")));
  const [isChanging, setChanging] = useState(false);
  const columns: Column<Session>[] = [
    {
      title: t("device"),
      render: (_, row) => (
        <>
          {deviceName(row.user_agent) || t("unknownDevice")}
          <div className="muted">{row.address}</div>
          <div className="muted on-phone">{lastUsed(row)}</div>
        </>
      ),
    },
    { title: t("lastUsed"), className: "off-phone", render: (_, row) => lastUsed(row) },
    {
      ...ACTIONS,
      render: (_, row) =>
        row.is_current ? (
          <Status tone="good">{t("thisOne")}</Status>
        ) : (
          <ActionButton size="small" run={() => change("end_session", { session_id: row.id })}>
            {t("end")}
          </ActionButton>
        ),
    },
  ];

  return (
    <Page title={t("title")} isNarrow>
      <Section
        title={name}
        lead={name !== me.email && me.email}
        actions={<Button onClick={() => setChanging(true)}>{t("changePassword")}</Button>}
      >
        <Facts
          facts={[
            [t("office"), me.franchisee ?? t("headOffice")],
            [t("roles"), [...new Set(roles)].join(", ")],
          ]}
        />
      </Section>
      <Section title={t("sessions")}>
        <ListTable<Session> source="sessions" columns={columns} empty={<Blank title={t("noSessions")} />} />
      </Section>
      {isChanging && (
        <FormDialog<{ current_password: string; new_password: string }>
          title={t("changePassword")}
          onSubmit={(values) => change("change_password", values)}
          done={t("changed")}
          onClose={() => setChanging(false)}
        >
          <Form.Item name="current_password" label={t("current")} rules={[{ required: true }]}>
            <Input.Password autoComplete="current-password" autoFocus />
          </Form.Item>
          <Form.Item name="new_password" label={t("next")} extra={t("nextHint")} rules={[{ required: true }]}>
            <Input.Password autoComplete="new-password" />
          </Form.Item>
        </FormDialog>
      )}
    </Page>
  );
}
