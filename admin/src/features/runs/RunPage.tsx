import { Link, useParams } from "react-router-dom";

import { eq } from "@/api/filters";
import { useRow } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { Facts } from "@/shared/facts/Facts";
import { Failure } from "@/shared/sync/Failure";
import { ImportOutcome, type Import } from "@/shared/sync/ImportList";
import { LinkButton } from "@/ui/LinkButton";
import { ProblemRow } from "@/shared/sync/ProblemList";
import { useSyncTexts } from "@/shared/sync/texts";
import { Trigger } from "@/shared/sync/Trigger";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";

import { Counts } from "./Counts";
import { Duration } from "./Duration";
import { HeldImport } from "./HeldImport";
import { Issues } from "./Issues";
import { useTexts } from "./texts";

function Result({ run }: { run: Import }) {
  const sync = useSyncTexts();
  const t = useTexts();
  const held = { restaurant_id: eq(run.restaurant_id), is_held: "is.true" };
  const wasHeld = run.error_code === "SUSPICIOUS_SHRINK" && !run.is_held;
  const heldNow = useRow<Import>("import_runs", held, { enabled: wasHeld }).data;
  const review = wasHeld && heldNow && <LinkButton to={`/runs/${heldNow.id}`}>{sync("review")}</LinkButton>;
  if (run.is_held) return <HeldImport run={run} />;
  if (run.accepted_run_id) {
    return (
      <Section>
        <p>{t("wasAccepted")}</p>
        <LinkButton to={`/runs/${run.accepted_run_id}`}>{t("whatChanged")}</LinkButton>
      </Section>
    );
  }
  if (run.outcome === "UNCHANGED") return <Section>{t("same")}</Section>;
  return (
    <>
      {run.error_code && (
        <ul className="problems">
          <ProblemRow action={review}>
            <Failure code={run.error_code} message={wasHeld ? null : run.error}>
              {t("nothingChanged")}
            </Failure>
          </ProblemRow>
        </ul>
      )}
      <Issues runId={run.id} isApplied={!run.error_code} />
      {run.statistics.dishes && <Counts run={run} />}
    </>
  );
}

export default function RunPage() {
  const t = useTexts();
  const sync = useSyncTexts();
  const format = useFormats();
  const id = parseInt(useParams().id ?? "") || 0;
  const query = useRow<Import>(
    "import_runs",
    { id: eq(id) },
    { poll: (run) => run?.outcome === "RUNNING" && 1000 },
  );
  return (
    <Loaded query={query}>
      {(run) => (
        <Page title={t("run")} back="/runs" badge={<ImportOutcome run={run} />} isNarrow>
          <Section>
            <Facts
              facts={[
                [t("restaurant"), <Link to={`/restaurants/${run.restaurant_id}`}>{run.restaurant}</Link>],
                [sync("started"), format.dateTime(run.started_at)],
                [sync("trigger"), <Trigger run={run} />],
                [t("took"), <Duration run={run} />],
              ]}
            />
          </Section>
          <Result run={run} />
        </Page>
      )}
    </Loaded>
  );
}
