import { Alert, Button, Select } from "antd";
import { useState } from "react";

import { call } from "@/api/client";
import { change } from "@/api/queries";
import { Loading } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Refusal } from "@/ui/Refusal";

import { FileChoice } from "./FileChoice";
import { Findings } from "./Findings";
import { useTexts } from "./texts";
import { useRehearsal } from "./useRehearsal";
import { useUpload } from "./useUpload";

const OUTCOMES = ["ADDED", "UPDATED", "UNCHANGED", "REPEATED", "DELETED", "REJECTED"] as const;
const MONTH_FIRST = { asFileShows: null, dayFirst: false, monthFirst: true };

type Report = {
  name: string;
  unused_headings: string[];
  counts: Partial<Record<(typeof OUTCOMES)[number], number>>;
  problem_count: number;
  problems: { row: number; phone: string | null; is_rejected: boolean; message: string }[];
};

function FileReview({ id }: { id: number }) {
  const t = useTexts();
  const [order, setOrder] = useState<keyof typeof MONTH_FIRST>("asFileShows");
  const args = { spreadsheet_id: id, month_first: MONTH_FIRST[order] };
  const { preview, applying, isCurrent } = useRehearsal<Report, Report>(
    [args],
    () => call("import_guests", { ...args, dry_run: true }),
    () => change("import_guests", args) as Promise<Report>,
  );
  const report = applying.data ?? preview.data;
  if (!report) return preview.error ? <Refusal error={preview.error} /> : <Loading />;
  const { name, counts, problem_count, unused_headings } = report;
  const summary = (
    <ul className="guest-counts">
      {OUTCOMES.filter((outcome) => counts[outcome] || outcome === "ADDED").map((outcome) => (
        <li key={outcome}>
          {t(outcome)}: <strong>{counts[outcome] ?? 0}</strong>
        </li>
      ))}
    </ul>
  );
  const findings = report.problems.map(({ row, phone, is_rejected, message }) => ({
    place: t(is_rejected ? "rowRejected" : "cellRejected", { n: String(row) }),
    typed: phone,
    message,
  }));
  return (
    <>
      <Alert
        type={applying.data ? "success" : "info"}
        message={t(applying.data ? "guestsImported" : "willBe", { name })}
        description={summary}
      />
      <Findings
        type="warning"
        title={t("guestProblems", { n: problem_count })}
        findings={findings}
        total={problem_count}
      />
      {unused_headings.length > 0 && <p>{t("unusedColumns", { names: unused_headings.join(", ") })}</p>}
      <Refusal error={preview.error ?? applying.error} />
      {!applying.data && (
        <div className="dock">
          <label className="row">
            {t("dateOrder")}
            <Select
              className="import-choice"
              value={order}
              options={t.options(Object.keys(MONTH_FIRST))}
              onChange={setOrder}
            />
          </label>
          <Button
            type="primary"
            disabled={!isCurrent}
            loading={applying.isPending}
            onClick={() => applying.mutate()}
          >
            {t("importGuests")}
          </Button>
        </div>
      )}
    </>
  );
}

export default function GuestImportPage() {
  const t = useTexts();
  const upload = useUpload("upload_guests");
  return (
    <Page title={t("guests")} lead={t("guestsLead")}>
      <div className="stack">
        <FileChoice isBusy={upload.isPending} onFiles={([file]) => upload.mutate(file)} />
        <Refusal error={upload.error} />
        {upload.data && <FileReview key={upload.data} id={upload.data} />}
      </div>
    </Page>
  );
}
