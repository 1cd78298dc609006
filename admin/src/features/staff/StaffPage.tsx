import { UserAddOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { useState } from "react";

import { eq, holds, matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { useFormats } from "@/i18n/formats";
import { useFranchisees } from "@/shared/franchise/useFranchisees";
import { Ago } from "@/ui/Ago";
import { Blank } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ACTIONS, ListTable, type Column } from "@/ui/ListTable";
import { Page } from "@/ui/Page";
import { Status, type Tone } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import { LinkDialog, type IssuedLink } from "./LinkDialog";
import { HEAD_OFFICE, InviteDialog, PersonDialog, type Person } from "./personDialogs";
import { PersonMenu } from "./PersonMenu";
import { useRoles } from "./roles";
import "./staff.css";
import { useTexts } from "./texts";

const TONES: Record<string, Tone> = {
  ACTIVE: "good",
  INVITED: "info",
  INVITATION_EXPIRED: "warn",
  FRANCHISEE_DISABLED: "plain",
  DEACTIVATED: "plain",
};

export default function StaffPage() {
  const t = useTexts();
  const format = useFormats();
  const me = useMe();
  const [url] = useUrlState();
  const roles = useRoles();
  const franchisees = useFranchisees();
  const [isInviting, setInviting] = useState(false);
  const [edited, setEdited] = useState<Person | null>(null);
  const [link, setLink] = useState<IssuedLink | null>(null);

  const roleNames = (row: Person) => row.roles.map(roles.nameOf).join(", ");
  const columns: Column<Person>[] = [
    {
      title: t("person"),
      sortBy: "full_name",
      className: "person-cell",
      render: (_, row) => (
        <>
          <strong>{row.full_name ?? row.email}</strong>
          {row.id === me.id && <span className="muted"> · {t("you")}</span>}
          {(row.full_name ?? row.email) !== row.email && <div className="muted">{row.email}</div>}
          <div className="on-phone">{roleNames(row)}</div>
        </>
      ),
    },
    {
      title: t("office"),
      hidden: !me.isHeadOffice,
      responsive: ["md"],
      render: (_, row) => row.franchisee ?? t("headOffice"),
    },
    { title: t("roles"), className: "off-phone", render: (_, row) => roleNames(row) },
    {
      title: t("status"),
      render: (_, row) => (
        <>
          <Status tone={TONES[row.status]}>{t.code(row.status)}</Status>
          {row.status === "INVITED" && (
            <div className="muted off-phone">
              <small>{t("linkUntil", { at: format.date(row.link_expires_at) })}</small>
            </div>
          )}
        </>
      ),
    },
    {
      title: t("lastSignIn"),
      sortBy: "last_login_at",
      className: "muted",
      responsive: ["lg"],
      render: (_, row) => <Ago at={row.last_login_at} />,
    },
    {
      ...ACTIONS,
      width: 48,
      render: (_, row) =>
        row.is_editable && <PersonMenu person={row} onEdit={() => setEdited(row)} onIssued={setLink} />,
    },
  ];
  const filters = {
    or: matches(url.q, "full_name", "email"),
    franchisee_id: url.franchisee === `${HEAD_OFFICE}` ? "is.null" : eq(url.franchisee),
    roles: holds(url.role),
    status: eq(url.status),
  };
  const invite = me.may("staff.write") && (
    <Button type="primary" icon={<UserAddOutlined aria-hidden />} onClick={() => setInviting(true)}>
      {t("invite")}
    </Button>
  );

  return (
    <Page title={t("staff")} actions={invite}>
      <ListTable<Person>
        source="staff"
        query={{ ...filters, order: "is_active.desc,full_name,id" }}
        columns={columns}
        isFiltered={Object.values(filters).some(Boolean)}
        empty={<Blank title={t("nobody")} />}
        filters={
          <>
            <SearchFilter label={t("search")} />
            {me.isHeadOffice && (
              <SelectFilter
                name="franchisee"
                label={t("office")}
                options={franchisees && [{ value: HEAD_OFFICE, label: t("headOffice") }, ...franchisees]}
              />
            )}
            <SelectFilter
              name="role"
              label={t("role")}
              options={roles.query.data?.map(({ code }) => ({ value: code, label: roles.nameOf(code) }))}
            />
            <SelectFilter name="status" label={t("status")} options={t.options(Object.keys(TONES))} />
          </>
        }
      />
      {isInviting && (
        <InviteDialog
          franchiseeId={Number(url.franchisee) || HEAD_OFFICE}
          onIssued={setLink}
          onClose={() => setInviting(false)}
        />
      )}
      {edited && <PersonDialog person={edited} onClose={() => setEdited(null)} />}
      {link && <LinkDialog {...link} onClose={() => setLink(null)} />}
    </Page>
  );
}
