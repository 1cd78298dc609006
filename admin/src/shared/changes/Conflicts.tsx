import { Button, Radio } from "antd";

import { useFormats } from "@/i18n/formats";
import { useAuthorName } from "@/shared/authors/useAuthorName";

import { Difference } from "./Difference";
import type { Conflict, Decision, Decisions, Review } from "./review";
import { useTableNames } from "./tables";
import { useTexts } from "./texts";

/** From what is there now to what the change wants. */
function difference({ present, wanted }: Conflict) {
  const now = (Array.isArray(present) ? null : present) ?? {};
  const fields = Object.keys({ ...now, ...wanted });
  return Object.fromEntries(fields.map((field) => [field, { before: now[field], after: wanted?.[field] }]));
}

type Props = { review: Review; decisions: Decisions; onDecide: (decisions: Decisions) => void };

export function Conflicts({ review: { conflicts, undecided }, decisions, onDecide }: Props) {
  const t = useTexts();
  const tables = useTableNames();
  const format = useFormats();
  const authorName = useAuthorName();
  const decide = (some: Conflict[], decision: Decision) =>
    onDecide({ ...decisions, ...Object.fromEntries(some.map(({ id }) => [id, decision])) });
  if (!conflicts.length) return null;
  return (
    <section className="change-conflicts">
      <div className="row between">
        <h2>{t("conflicts")}</h2>
        {undecided > 0 && <span>{t("undecided", { n: undecided })}</span>}
      </div>
      {conflicts.length > 1 && (
        <div className="row">
          <Button onClick={() => decide(conflicts, "keep")}>{t("keepAll")}</Button>
          <Button onClick={() => decide(conflicts, "overwrite")}>{t("overwriteAll")}</Button>
        </div>
      )}
      {conflicts.map((conflict) => (
        <div key={conflict.id} role="group" aria-labelledby={conflict.id} className="change-conflict">
          <div id={conflict.id}>
            <strong>{conflict.subject_name}</strong>{" "}
            <span className="muted">{tables.code(conflict.entity_type)}</span>
          </div>
          <div>
            {conflict.message}{" "}
            {conflict.changed_by && (
              <span className="muted">
                {authorName(conflict.changed_by)}, {format.dateTime(conflict.changed_at)}
              </span>
            )}
          </div>
          <Difference
            entry={{ ...conflict, action: conflict.wanted ? "UPDATE" : "DELETE", diff: difference(conflict) }}
          />
          <Radio.Group
            name={conflict.id}
            value={conflict.can_overwrite ? (decisions[conflict.id] ?? conflict.decision) : conflict.decision}
            options={t.options(conflict.can_overwrite ? ["keep", "overwrite"] : ["keep"])}
            onChange={(event) => decide([conflict], event.target.value)}
          />
        </div>
      ))}
    </section>
  );
}
