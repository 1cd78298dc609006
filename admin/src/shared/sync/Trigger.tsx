import { useAuthorName } from "@/shared/authors/useAuthorName";

import { useSyncTexts } from "./texts";

/** What started a run, and who asked for it. */
export function Trigger({ run }: { run: { trigger: string | null; triggered_by: string | null } }) {
  const t = useSyncTexts();
  const authorName = useAuthorName();
  return (
    <>
      {t.code(run.trigger)}
      {run.triggered_by && <div className="muted">{authorName(run.triggered_by)}</div>}
    </>
  );
}
