import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { LinkButton } from "@/ui/LinkButton";
import { ProblemRow } from "@/shared/sync/ProblemList";
import { LoadFailure } from "@/ui/Loaded";

import { useTexts } from "./texts";

export function SystemProblems() {
  const t = useTexts();
  const problems = useRows<Row<"system_problems">>("system_problems", {}, { poll: 15_000 });
  if (!problems.data?.length) return <LoadFailure query={problems} />;
  const stopped = problems.data.filter((row) => row.code === "NOT_RUNNING");
  return (
    <ul className="problems">
      {stopped.map(({ subject }) => {
        const process = subject === "worker" ? "worker" : "scheduler";
        return (
          <ProblemRow key={subject}>
            <strong>{t(process)}</strong>
            <div className="muted">{t(`${process}Text`)}</div>
          </ProblemRow>
        );
      })}
      {(["DISK_LOW", "BACKUP_OVERDUE", "BACKUP_FAILED", "SET_ASIDE", "PROVIDER_FAILING"] as const)
        .filter((code) => problems.data.some((row) => row.code === code))
        .map((code) => (
          <ProblemRow key={code} action={<LinkButton to="/settings">{t("toSettings")}</LinkButton>}>
            <strong>{t(code)}</strong>
          </ProblemRow>
        ))}
    </ul>
  );
}
