import { Button } from "antd";
import { useState } from "react";

import { isSame } from "@/ui/changes";

import "./changes.css";
import { useFieldNames } from "./fields";
import { useTexts } from "./texts";
import { shownFields, useWording, type Change, type Shown } from "./useWording";

const AT_FIRST = 3;

/** Of a list, only what left it and what joined it. */
function sides(field: string, { before, after }: Change) {
  const items = (value: unknown) => (value == null ? [] : field === "hours" ? [value] : [value].flat());
  const without = (some: unknown[], others: unknown[]) => {
    const known = new Set(others.map((item) => JSON.stringify(item)));
    return some.filter((item) => !known.has(JSON.stringify(item)));
  };
  const [old, fresh] = [items(before), items(after)];
  const [gone, come] = [without(old, fresh), without(fresh, old)];
  return gone.length || come.length || isSame(old, fresh) ? { gone, come } : { gone: old, come: fresh };
}

export function Difference({ entry }: { entry: Shown }) {
  const t = useTexts();
  const fields = useFieldNames();
  const inWords = useWording(entry);
  const [isWhole, setWhole] = useState(false);
  // A custom role's code is made up, and nobody types it.
  const changes = shownFields(entry.diff).filter(
    ([field]) => `${entry.entity_type}.${field}` !== "iam.role.code",
  );
  const shown = isWhole || changes.length <= AT_FIRST + 1 ? changes : changes.slice(0, AT_FIRST);

  function values(field: string, change: Change) {
    if (change.hidden) return <span className="muted">{t("hidden")}</span>;
    const { gone, come } = sides(field, change);
    const isCleared = change.after == null && entry.action !== "DELETE";
    return (
      <>
        {gone.length > 0 && <span className="for-readers">{t("before")}</span>}
        {gone.map((value, index) => (
          <del key={index}>{inWords(field, value)}</del>
        ))}
        {come.length > 0 && <span className="for-readers">{t("after")}</span>}
        {come.map((value, index) => (
          <ins key={index}>{inWords(field, value)}</ins>
        ))}
        {(isCleared || gone.length + come.length === 0) && <span className="muted">{t("empty")}</span>}
      </>
    );
  }

  return (
    <>
      <dl className="changed-fields">
        {shown.map(([field, change]) => (
          <div key={field}>
            <dt>{fields.code(field)}</dt>
            <dd>{values(field, change)}</dd>
          </div>
        ))}
      </dl>
      {shown.length < changes.length && (
        <Button type="link" size="small" className="more-fields" onClick={() => setWhole(true)}>
          {t("more", { n: changes.length - shown.length })}
        </Button>
      )}
    </>
  );
}
