import type { ReactNode } from "react";

import type { ApiError } from "@/api/http";
import { useRefusals } from "@/i18n/refusals";
import { useTexts } from "@/i18n/texts";
import { Crash, DeadEnd } from "@/site/DeadEnds";

type Query<T> = { data: T | undefined; error: ApiError | null; refetch: () => unknown };

/** What has loaded stays on screen when a later poll fails, unless that says it is gone. */
export function Loaded<T>({ query, children }: { query: Query<T>; children: (data: T) => ReactNode }) {
  const t = useTexts();
  const refusals = useRefusals();
  if (query.error?.status === 404)
    return <DeadEnd why="notFound" hasMenu={query.error.code !== "UNKNOWN_RESTAURANT"} />;
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <div className="spinner" role="status" aria-busy aria-label={t("loading")} />;
  return <Crash hint={refusals.ofError(query.error)} onRetry={query.refetch} />;
}
