import { Button, Select } from "antd";
import { useState } from "react";

import { call } from "@/api/client";
import { openLaunch } from "@/api/launch";
import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { ChangeReview } from "@/shared/changes/ChangeReview";
import type { Decisions, Review } from "@/shared/changes/review";
import { ExportButton } from "@/shared/spreadsheets/ExportButton";
import { Loading } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { useDone } from "@/ui/useDone";

import { FileChoice } from "./FileChoice";
import { Findings, type Finding } from "./Findings";
import { ImportFrame } from "./ImportFrame";
import { useTexts } from "./texts";
import { useRehearsal } from "./useRehearsal";
import { useUpload } from "./useUpload";

type Preview = {
  name: string;
  row_count: number;
  problem_count: number;
  problems: Finding[];
  note_count: number;
  notes: Finding[];
  changes: Review;
};

const NOW = 0;

function WhenToApply({ value, onChange }: { value: number; onChange: (launchId: number) => void }) {
  const t = useTexts();
  const launches = useRows<Row<"launches", "id" | "name">>("launches", {
    is_open: "is.true",
    select: "id,name",
  }).data;
  if (!launches?.length) return null;
  const options = [
    { value: NOW, label: t("now") },
    ...launches.map(({ id, name }) => ({ value: id, label: t("inLaunch", { name }) })),
  ];
  return <Select className="import-choice" aria-label={t("when")} {...{ value, options, onChange }} />;
}

function FileReview({ id, onApplied }: { id: number; onApplied: () => void }) {
  const t = useTexts();
  const done = useDone();
  const [decisions, setDecisions] = useState<Decisions>({});
  const [skip, setSkip] = useState(0);
  const [launch_id, setLaunchId] = useState(NOW);
  const args = { spreadsheet_id: id, decisions };
  const { preview, applying, isCurrent } = useRehearsal<Preview, void>(
    [args, skip, launch_id],
    () =>
      launch_id
        ? call("in_launch", { launch_id, call: "preview_catalog_import", args: { ...args, skip } })
        : call("preview_catalog_import", { ...args, skip }),
    async () => {
      const { total } = (await (launch_id
        ? change("in_launch", { launch_id, call: "import_catalog", args })
        : change("import_catalog", args))) as { total: number };
      done(t(launch_id || openLaunch ? "joinedLaunch" : "applied", { n: total }));
      onApplied();
    },
  );
  if (!preview.data) return preview.error ? <Refusal error={preview.error} /> : <Loading />;
  const { name, row_count, problem_count, problems, note_count, notes, changes } = preview.data;
  return (
    <>
      <strong>{t("rowsRead", { name, n: row_count })}</strong>
      <Findings
        type="error"
        title={t("badCells", { n: problem_count })}
        findings={problems}
        total={problem_count}
      />
      <Findings
        type="warning"
        title={t("ignoredCells", { n: note_count })}
        findings={notes}
        total={note_count}
      />
      <ChangeReview
        review={changes}
        decisions={decisions}
        onDecide={setDecisions}
        skip={skip}
        onSkip={setSkip}
      />
      <Refusal error={preview.error ?? applying.error} />
      <div className="dock">
        <div>{!openLaunch && <WhenToApply value={launch_id} onChange={setLaunchId} />}</div>
        <Button
          type="primary"
          disabled={!changes.can_apply || !isCurrent}
          loading={applying.isPending}
          onClick={() => applying.mutate()}
        >
          {t("apply")}
        </Button>
      </div>
    </>
  );
}

export default function CatalogImportPage() {
  const t = useTexts();
  const upload = useUpload("upload_catalog");
  return (
    <ImportFrame lead={t("catalogLead")} actions={<ExportButton />}>
      <FileChoice isBusy={upload.isPending} onFiles={([file]) => upload.mutate(file)} />
      <Refusal error={upload.error} />
      {upload.data && <FileReview key={upload.data} id={upload.data} onApplied={upload.reset} />}
    </ImportFrame>
  );
}
