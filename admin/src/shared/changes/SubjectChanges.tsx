import { Button } from "antd";

import { Status } from "@/ui/Status";

import { Difference } from "./Difference";
import type { Step, Subject } from "./review";
import { useTableNames } from "./tables";
import { useTexts } from "./texts";
import { Thumbnail } from "./Thumbnail";

const TONES = { CREATE: "good", UPDATE: "info", DELETE: "bad" } as const;

/** A link has no name of its own, and goes by what it leads to. */
function stepName(
  { entity_name, referenced_names, iiko_names, entity_type, fields }: Step,
  subject: Subject,
) {
  const linked = Object.values(referenced_names).flatMap((names) => Object.values(names));
  const isCell = entity_type === "catalog.grid_item" && subject.entity_type === "catalog.product";
  if (isCell) return referenced_names.grid_id?.[String(fields.grid_id)];
  const others = [...linked, ...Object.values(iiko_names)].filter((name) => name && name !== subject.name);
  return entity_name ?? others.join(", ");
}

export function SubjectChanges({ subject, onLeaveOut }: { subject: Subject; onLeaveOut: () => void }) {
  const t = useTexts();
  const tables = useTableNames();
  const isOwn = (step: Step) => `${step.entity_type}:${step.entity_id}` === subject.subject;
  // Its parts go with it, and need no lines of their own.
  const removal = subject.changes.find((step) => isOwn(step) && step.action === "DELETE");
  const unlisted = removal ? 0 : subject.change_count - subject.changes.length;
  const name = subject.name ?? t("numbered", { id: subject.entity_id });
  return (
    <li className="change-subject">
      <div className="change-head">
        <Thumbnail url={subject.picture} size={40} />
        <span className="grow">
          <strong>{name}</strong> <span className="muted">{tables.code(subject.entity_type)}</span>
        </span>
        <Button type="link" size="small" aria-label={t("leaveOutNamed", { name })} onClick={onLeaveOut}>
          {t("leaveOut")}
        </Button>
      </div>
      {(removal ? [removal] : subject.changes).map((step) => (
        <div key={step.entity_type + step.entity_id}>
          {!(isOwn(step) && step.action === "UPDATE") && (
            <div className="row">
              <Status tone={TONES[step.action]}>{t(step.action)}</Status>
              {!isOwn(step) && (
                <span>
                  <span className="muted">{tables.code(step.entity_type)}</span> {stepName(step, subject)}
                </span>
              )}
              {(step.action !== "UPDATE" || step.entity_type === "catalog.product_image") &&
                Object.entries(step.pictures).map(([id, url]) => <Thumbnail key={id} url={url} />)}
            </div>
          )}
          {(step.action === "UPDATE" || (isOwn(step) && !removal)) && <Difference entry={step} />}
        </div>
      ))}
      {unlisted > 0 && <span className="muted">{t("moreChanges", { n: unlisted })}</span>}
    </li>
  );
}
