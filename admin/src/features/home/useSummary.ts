import { useRow } from "@/api/queries";
import type { Row } from "@/api/types";

type Verdict = "OK" | "WAITING" | "NONE_OPEN" | "STOPPED" | "TROUBLE";
type Summary = Row<"sync_summary", "open" | "behind" | "held", { verdict: Verdict }>;

/** One read for the tiles and the verdict, so that they cannot disagree. */
export const useSummary = () => useRow<Summary>("sync_summary", {}, { poll: 15_000 });
