import { HistoryOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { Link } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Difference } from "@/shared/changes/Difference";
import { PAGES, TABLE_CODES, useTableNames } from "@/shared/changes/tables";
import type { Entry } from "@/shared/changes/useWording";
import { DateFilter, useDateFilter } from "@/shared/dates/DateFilter";
import { useSettingNames } from "@/shared/settings/names";
import { Blank } from "@/ui/Blank";
import { SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { Page } from "@/ui/Page";
import { Status, type Tone } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import "./audit.css";
import { useTexts } from "./texts";

const ACTIONS: Record<string, Tone> = {
  CREATE: "good",
  UPDATE: "info",
  DELETE: "bad",
  PUBLISH: "good",
  SYNC_RUN: "plain",
  ACCEPT: "warn",
  IMPORT: "plain",
  ROTATE: "warn",
  UNDO: "warn",
  RESTORE: "warn",
  LAUNCH: "good",
  LAUNCH_END: "warn",
  FIND: "plain",
  FIND_ORDERS: "plain",
  TRY_PROMOTIONS: "plain",
  VIEW: "plain",
  VIEW_CONSENTS: "plain",
  BLOCK: "bad",
  UNBLOCK: "good",
  EXPORT: "warn",
  EXPORT_DATA: "warn",
  ERASE: "bad",
};

/** Words "cli:USER" and "sql:ROLE". An e-mail address stays as it is. */
function useActorName() {
  const t = useTexts();
  return (actor: string) => {
    const [, tool, name] = /^(cli|sql):(.*)/.exec(actor) ?? [];
    return tool ? t(tool as "cli", { name }) : actor;
  };
}

function Actor({ entry: { actor, actor_name, user_id, created_at, ip } }: { entry: Entry }) {
  const format = useFormats();
  const nameOf = useActorName();
  return (
    <>
      <div title={actor}>{user_id === null ? nameOf(actor) : (actor_name ?? actor)}</div>
      <small className="muted">
        <span className="nowrap">{format.dateTime(created_at)}</span>
        <br />
        {ip}
      </small>
    </>
  );
}

function Subject({ entry: { action, entity_type: table, entity_id: id, entity_name } }: { entry: Entry }) {
  const t = useTexts();
  const tables = useTableNames();
  const settings = useSettingNames();
  const { may } = useMe();
  const [path, permission = ""] = PAGES[table] ?? [];
  const name =
    table === "platform.setting" ? settings.code(id) : (entity_name ?? (path && id && t("numbered", { id })));
  const isSignIn = table === "iam.session" && action === "CREATE";
  return (
    <>
      <div className="row">
        <Status tone={isSignIn ? "plain" : ACTIONS[action]}>
          {isSignIn ? t("signedIn") : t.code(action)}
        </Status>
        {!isSignIn && <span className="muted">{tables.code(table)}</span>}
      </div>
      <strong>
        {id && may(permission) && action !== "DELETE" ? <Link to={`${path}${id}`}>{name}</Link> : name}
      </strong>
    </>
  );
}

function PersonFilter() {
  const t = useTexts();
  const query = { select: "id,full_name,email", order: "full_name,id" };
  const people = useRows<Row<"staff", "id" | "email">>("staff", query).data;
  const options = people?.map(({ id, full_name, email }) => ({
    value: id,
    label: full_name ? `${full_name} (${email})` : email,
  }));
  return <SelectFilter name="person" label={t("person")} options={options} />;
}

/** For a viewer who may not list the staff. */
function ActorFilter() {
  const t = useTexts();
  const nameOf = useActorName();
  const actors = useRows<Row<"audit_actors", "actor">>("audit_actors", { order: "actor" }).data;
  const options = actors?.map(({ actor }) => ({ value: actor, label: nameOf(actor) }));
  return <SelectFilter name="actor" label={t("madeBy")} options={options} />;
}

export default function AuditPage() {
  const t = useTexts();
  const tables = useTableNames();
  const { may } = useMe();
  const [url, setUrl] = useUrlState();
  const record = url.kind && url.record ? { entity_type: url.kind, entity_id: url.record } : undefined;
  const filters = {
    user_id: eq(url.person),
    actor: eq(url.actor),
    entity_type: record ? undefined : eq(url.kind),
    action: eq(url.action),
    and: useDateFilter("created_at"),
  };
  const columns: Column<Entry>[] = [
    { title: t("who"), width: "19%", render: (_, entry) => <Actor entry={entry} /> },
    { title: t("what"), width: "27%", render: (_, entry) => <Subject entry={entry} /> },
    { title: t("changes"), render: (_, entry) => <Difference entry={entry} /> },
    {
      title: <span className="for-readers">{t("history")}</span>,
      width: 48,
      render: (_, { entity_type, entity_id }) =>
        entity_id && (
          <Link
            to={`?${new URLSearchParams({ kind: entity_type, record: entity_id })}`}
            aria-label={t("history")}
            title={t("history")}
          >
            <HistoryOutlined aria-hidden />
          </Link>
        ),
    },
  ];
  const kinds = tables.options(TABLE_CODES).sort((a, b) => a.label.localeCompare(b.label));
  return (
    <Page title={t("title")} lead={t("lead")}>
      <ListTable<Entry>
        wraps
        source={record ? "audit_history" : "audit_log"}
        options={{ args: record, isUncounted: !!record }}
        query={{ ...filters, order: "id.desc" }}
        columns={columns}
        rowClassName="audit-entry"
        isFiltered={!!record || Object.values(filters).some(Boolean)}
        empty={<Blank title={t("none")} icon={<HistoryOutlined />} />}
        filters={
          <>
            {may("staff.read") ? <PersonFilter /> : <ActorFilter />}
            {!record && <SelectFilter name="kind" label={t("kind")} options={kinds} />}
            <SelectFilter name="action" label={t("action")} options={t.options(Object.keys(ACTIONS))} />
            <DateFilter />
            {record && (
              <>
                <Status tone="info">{t("oneRecord")}</Status>
                <Button size="small" onClick={() => setUrl({ kind: null, record: null })}>
                  {t("allRecords")}
                </Button>
              </>
            )}
          </>
        }
      />
    </Page>
  );
}
