import { Alert } from "antd";

import { useMe } from "@/api/me";
import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { ActionButton } from "@/ui/ActionButton";
import { Ago } from "@/ui/Ago";
import { ACTIONS, ListTable, type Column } from "@/ui/ListTable";
import { LoadFailure } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";

type Task = Row<"set_aside_messages", "id">;
const LIVE = { poll: 15_000 };

function SetAside() {
  const t = useTexts();
  const mayRetry = useMe().may("settings.write");
  const columns: Column<Task>[] = [
    { title: t("task"), render: (_, row) => t.code(row.queue, t("otherTask")) },
    { title: t("error"), className: "task-error", render: (_, row) => row.error },
    { title: t("when"), className: "muted", render: (_, row) => <Ago at={row.set_aside_at} /> },
    {
      ...ACTIONS,
      hidden: !mayRetry,
      render: (_, row) => (
        <ActionButton
          size="small"
          done={t("queued")}
          run={() => change("retry_messages", { message_id: row.id })}
        >
          {t("retry")}
        </ActionButton>
      ),
    },
  ];
  return (
    <ListTable<Task>
      source="set_aside_messages"
      query={{ select: "id,queue,error,set_aside_at", order: "id.desc" }}
      options={LIVE}
      pageSize={10}
      columns={columns}
      empty={null}
      filters={
        <>
          <span className="grow">{t("setAside")}</span>
          {mayRetry && (
            <ActionButton done={t("queued")} run={() => change("retry_messages", {})}>
              {t("retryAll")}
            </ActionButton>
          )}
        </>
      }
    />
  );
}

function LastBackup() {
  const t = useTexts();
  const query = useRows<Row<"backup_status">>("backup_status", {}, LIVE);
  if (!query.data) return null;
  const [backup] = query.data;
  if (!backup) return <p className="muted">{t("noBackups")}</p>;
  if (!backup.taken_at) {
    return !backup.failed_at && !backup.is_overdue && <p className="muted">{t("firstBackup")}</p>;
  }
  return (
    <p className="muted">
      {t("lastBackup")} <Ago at={backup.taken_at} />
    </p>
  );
}

export function Health() {
  const t = useTexts();
  const query = useRows<Row<"system_problems">>("system_problems", {}, LIVE);
  const problems = query.data;
  const verdict = problems && !query.error && (
    <Status tone={problems.length ? "bad" : "good"}>{t(problems.length ? "unhealthy" : "healthy")}</Status>
  );
  return (
    <Section title={t("health")} actions={verdict}>
      <LoadFailure query={query} />
      <LastBackup />
      {!!problems?.length && (
        <div className="stack">
          {problems
            .filter(({ code }) => code !== "SET_ASIDE")
            .map(({ code, subject, message }, index) => (
              <Alert
                key={index}
                type="error"
                showIcon
                message={
                  code === "PROVIDER_FAILING"
                    ? t("providerFailing", { provider: t.code(subject) })
                    : t.code(subject)
                }
                description={code === "NOT_RUNNING" ? t("tellOperator") : message}
              />
            ))}
          {problems.some(({ code }) => code === "SET_ASIDE") && <SetAside />}
        </div>
      )}
    </Section>
  );
}
