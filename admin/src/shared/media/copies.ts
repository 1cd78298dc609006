import { useMe } from "@/api/me";
import { useRow } from "@/api/queries";
import type { Row } from "@/api/types";
import { useRefreshOn } from "@/shared/sync/useRefreshOn";

export type Copy = Row<"picture_copies", "id" | "name" | "state">;
type Progress = Row<"picture_copy_progress", "done" | "total" | "is_enabled">;

const isUnderWay = (progress?: Progress | null) => !!progress && progress.done < progress.total;

/** How far the copying of iiko's pictures has come. The screen is read again when it ends. */
export function useCopying() {
  const progress = useRow<Progress>(
    "picture_copy_progress",
    {},
    { enabled: useMe().may("catalog.read"), poll: (last) => (isUnderWay(last) ? 1000 : 30_000) },
  ).data;
  useRefreshOn(progress ? String(isUnderWay(progress)) : undefined);
  return { isEnabled: !!progress?.is_enabled, progress: isUnderWay(progress) ? progress : null };
}
