import { useCount } from "@/api/queries";
import { ProblemRow } from "@/shared/sync/ProblemList";
import { LinkButton } from "@/ui/LinkButton";

import { useTexts } from "./texts";

/** What waits for a person. The tiles and the navigation count the same, so each query is made once. */
export const UNDECIDED = {
  payments: { to: "/payments", source: "payment_problems", query: { select: "id", dismissed_at: "is.null" } },
  launches: {
    to: "/launches",
    source: "launches",
    query: { select: "id", status: "neq.ENDED", or: "(problem.not.is.null,failure.not.is.null)" },
  },
  incidents: { to: "/incidents", source: "incidents", query: { status: "eq.OPEN" } },
  newDishes: { to: "/triage", source: "suggestions", query: { select: "id" } },
} as const;

export function Undecided({ what }: { what: keyof typeof UNDECIDED }) {
  const t = useTexts();
  const { to, source, query } = UNDECIDED[what];
  const n = useCount(source, query).data;
  return (
    !!n && (
      <ul className="problems">
        <ProblemRow action={<LinkButton to={to}>{t("review")}</LinkButton>}>
          <strong>{t(`${what}Waiting`, { n })}</strong>
        </ProblemRow>
      </ul>
    )
  );
}
