import { ExclamationCircleFilled } from "@ant-design/icons";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";

import { useMe } from "@/api/me";
import { usePage } from "@/api/queries";
import type { Query, Row } from "@/api/types";
import { Ago } from "@/ui/Ago";
import { useFirstPageIfPast, usePaging } from "@/ui/ListTable";
import { LoadFailure } from "@/ui/Loaded";

import { Failure } from "./Failure";
import { LinkButton } from "@/ui/LinkButton";
import { useSyncTexts } from "./texts";

export type Problem = Row<"problems", "code">;

const ORDER = "held_run_id.desc.nullslast,restaurant_id.nullsfirst,connection_id,job,code";
// Their codes say all that the server's sentences do.
const SELF_EVIDENT = ["STALE", "SUSPICIOUS_SHRINK", "FRANCHISEE_DISABLED"];

export function ProblemRow({ action, children }: { action?: ReactNode; children: ReactNode }) {
  return (
    <li className="problem">
      <ExclamationCircleFilled aria-hidden />
      <div className="grow">{children}</div>
      {action}
    </li>
  );
}

function Subject({ problem }: { problem: Problem }) {
  const me = useMe();
  if (problem.restaurant_id)
    return <Link to={`/restaurants/${problem.restaurant_id}`}>{problem.restaurant}</Link>;
  if (!me.may("franchise.read")) return problem.legal_entity;
  const to = me.isHeadOffice ? `/franchisees/${problem.franchisee_id}` : "/legal-entities";
  return <Link to={to}>{problem.legal_entity}</Link>;
}

export function SyncProblem({ problem, hasSubject }: { problem: Problem; hasSubject?: boolean }) {
  const t = useSyncTexts();
  const { code, job, held_run_id: heldId, last_success_at: successAt } = problem;
  const mendAt =
    code === "NO_FEE_PRICE" ? `/restaurants/${problem.restaurant_id}/delivery` : heldId && `/runs/${heldId}`;
  return (
    <ProblemRow action={mendAt && <LinkButton to={mendAt}>{t("review")}</LinkButton>}>
      {hasSubject && (
        <strong>
          <Subject problem={problem} />
        </strong>
      )}
      <Failure
        code={code}
        subject={job && !heldId ? t.code(job, t("otherJob")) : undefined}
        message={SELF_EVIDENT.includes(code) ? null : problem.message}
      >
        {heldId && t("heldText")}
        {job && !heldId && !successAt && t("noSuccess")}
        {!heldId && successAt && (
          <>
            {t("lastSuccess")} <Ago at={successAt} />
          </>
        )}
      </Failure>
    </ProblemRow>
  );
}

type Props = { query?: Query; hasSubjects?: boolean; poll?: number };

/** What is wrong now with connections and restaurants. */
export function ProblemList({ query, hasSubjects, poll = 15_000 }: Props) {
  const { range, pager } = usePaging(6, "problem");
  const listing = usePage<Problem>("problems", { ...query, order: ORDER, ...range }, { poll });
  const rows = listing.data?.rows;
  useFirstPageIfPast(listing, "problem");
  return (
    <>
      <LoadFailure query={listing} />
      {!!rows?.length && (
        <ul className="problems">
          {rows.map((row) => (
            <SyncProblem
              key={[row.connection_id, row.restaurant_id, row.job, row.code].join()}
              problem={row}
              hasSubject={hasSubjects}
            />
          ))}
        </ul>
      )}
      {pager(listing.data?.total)}
    </>
  );
}
