import { CheckCircleFilled } from "@ant-design/icons";

import { ProblemList } from "@/shared/sync/ProblemList";
import { useRefreshOn } from "@/shared/sync/useRefreshOn";
import { LoadFailure } from "@/ui/Loaded";

import { useTexts } from "./texts";
import { useSummary } from "./useSummary";

const UNMEANT = { code: "neq.FRANCHISEE_DISABLED" };

export const Problems = () => <ProblemList query={UNMEANT} hasSubjects />;

/** The database's verdict on synchronisation, and the problems behind it. */
export function Synchronisation() {
  const t = useTexts();
  const summary = useSummary();
  const verdict = summary.isError ? undefined : summary.data?.verdict;
  useRefreshOn(verdict);
  if (verdict === "TROUBLE" || summary.isError)
    return (
      <>
        <LoadFailure query={summary} />
        <Problems />
      </>
    );
  return (
    verdict && (
      <div className="calm">
        {verdict === "OK" && <CheckCircleFilled aria-hidden />} {t(`sync_${verdict}`)}
      </div>
    )
  );
}
