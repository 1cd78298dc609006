import { eq } from "@/api/filters";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Failure } from "@/shared/sync/Failure";
import { useSyncTexts } from "@/shared/sync/texts";
import { Trigger } from "@/shared/sync/Trigger";
import { Blank } from "@/ui/Blank";
import { SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { Status, type Tone } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import { Duration } from "./Duration";
import { useTexts } from "./texts";

type Job = Row<"sync_runs", "id" | "status">;

const JOBS = [
  "MENU",
  "STOP_LIST",
  "ORGANIZATIONS",
  "TERMINALS",
  "MENU_LIST",
  "ORDER_TERMS",
  "ZONES",
  "TILLS",
  "AWAKE",
  "NEW_KEY",
] as const;
const TONES: Record<string, Tone> = { SUCCESS: "good", SKIPPED: "plain", FAILED: "bad", RUNNING: "info" };

/** Every request to iiko, of any kind. */
export function Journal() {
  const t = useTexts();
  const sync = useSyncTexts();
  const format = useFormats();
  const [url] = useUrlState();
  const query = { job: eq(url.job), status: eq(url.status) };
  const columns: Column<Job>[] = [
    {
      title: sync("started"),
      className: "off-phone figure",
      render: (_, job) => format.dateTime(job.started_at),
    },
    {
      title: t("job"),
      width: "34%",
      render: (_, job) => (
        <>
          {sync.code(job.job, sync("otherJob"))}
          <div className="muted on-phone">{format.dateTime(job.started_at)}</div>
          {job.error_code && <Failure code={job.error_code} message={job.error} />}
        </>
      ),
    },
    { title: t("legalEntity"), className: "off-phone", dataIndex: "legal_entity" },
    {
      title: sync("outcome"),
      render: (_, job) => <Status tone={TONES[job.status]}>{t.code(job.status)}</Status>,
    },
    { title: sync("trigger"), className: "off-phone nowrap", render: (_, job) => <Trigger run={job} /> },
    {
      title: t("took"),
      className: "off-phone figure",
      align: "end",
      render: (_, job) => <Duration run={job} />,
    },
  ];
  return (
    <ListTable<Job>
      source="sync_runs"
      query={{ ...query, order: "id.desc" }}
      columns={columns}
      isFiltered={!!(query.job ?? query.status)}
      filters={
        <>
          <SelectFilter name="job" label={t("job")} options={sync.options(JOBS)} />
          <SelectFilter name="status" label={sync("outcome")} options={t.options(Object.keys(TONES))} />
        </>
      }
      empty={<Blank title={t("noJobs")} />}
    />
  );
}
