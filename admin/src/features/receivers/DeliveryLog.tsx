import { eq } from "@/api/filters";
import { useFormats } from "@/i18n/formats";
import { Blank } from "@/ui/Blank";
import { SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { Section } from "@/ui/Section";
import { useUrlState } from "@/ui/useUrlState";

import { Outcome } from "./Outcome";
import type { Notice, Receiver } from "./receiver";
import { useTexts } from "./texts";

export function DeliveryLog({ receivers }: { receivers: Receiver[] }) {
  const t = useTexts();
  const format = useFormats();
  const [url] = useUrlState();
  const filters = { receiver_id: eq(url.receiver), status: eq(url.status) };
  const columns: Column<Notice>[] = [
    {
      title: t("notice"),
      width: "50%",
      render: (_, row) => (
        <div className="receiver">
          <details>
            <summary>{t.code(row.topic)}</summary>
            <div className="muted">{t("webhookId", { id: row.webhook_id })}</div>
            <code>{row.body}</code>
          </details>
          {receivers.find(({ id }) => id === row.receiver_id)?.name}
          <div className="muted">{format.dateTime(row.created_at)}</div>
        </div>
      ),
    },
    {
      title: t("status"),
      render: (_, row) => (
        <>
          <Outcome {...row} />
          {row.attempts > 1 && <div className="muted">{t("attempts", { n: row.attempts })}</div>}
          {row.error && row.due_at && (
            <div className="muted">{t("nextAttempt", { at: format.dateTime(row.due_at) })}</div>
          )}
        </>
      ),
    },
  ];
  return (
    <Section title={t("log")}>
      <ListTable<Notice>
        source="change_notices"
        query={{ ...filters, order: "id.desc" }}
        options={{ poll: 5000, isUncounted: true }}
        columns={columns}
        isFiltered={Object.values(filters).some(Boolean)}
        filters={
          <>
            <SelectFilter
              name="receiver"
              label={t("receiver")}
              options={receivers.map(({ id, name }) => ({ value: id, label: name }))}
            />
            <SelectFilter
              name="status"
              label={t("status")}
              options={t.options(["QUEUED", "DELIVERED", "FAILED", "CANCELLED"])}
            />
          </>
        }
        empty={<Blank title={t("noNotices")} />}
      />
    </Section>
  );
}
