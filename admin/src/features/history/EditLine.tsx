import { Button } from "antd";
import dayjs from "dayjs";

import { useMe } from "@/api/me";
import { useFormats } from "@/i18n/formats";
import { useAuthorName } from "@/shared/authors/useAuthorName";
import { INTERNAL, useFieldNames } from "@/shared/changes/fields";
import { useTableNames } from "@/shared/changes/tables";
import { Status } from "@/ui/Status";

import type { Edit, Target } from "./edit";
import { useTexts } from "./texts";

const NAMED = 3;

export function EditLine({ edit, onChoose }: { edit: Edit; onChoose: (target: Target) => void }) {
  const t = useTexts();
  const format = useFormats();
  const fields = useFieldNames();
  const tables = useTableNames();
  const authorName = useAuthorName();
  const { may } = useMe();
  const names = edit.names.slice(0, NAMED).join(", ");
  const changed = edit.fields.filter((field) => !INTERNAL.includes(field)).map((field) => fields.code(field));
  const facts = [
    format.dateTime(edit.made_at),
    authorName(edit.actor),
    t("entries", { n: edit.entry_count }),
    (changed.length ? changed : edit.entity_types.slice(0, NAMED).map((type) => tables.code(type))).join(
      ", ",
    ),
  ];
  const justBefore = dayjs(edit.made_at).subtract(1, "millisecond").toISOString();
  return (
    <li>
      <div className="edit-about">
        <div className="row">
          <strong>{edit.names.length > NAMED ? t("andOthers", { names }) : names || t("EDIT")}</strong>
          {edit.kind !== "EDIT" && (
            <Status tone="info">
              {edit.kind === "RESTORE"
                ? t("RESTORE", { time: format.dateTime(edit.about) })
                : edit.kind === "LAUNCH" || edit.kind === "LAUNCH_END"
                  ? t(edit.kind, { name: edit.about })
                  : t.code(edit.kind)}
            </Status>
          )}
          {edit.is_undone && <Status>{t("isUndone")}</Status>}
        </div>
        <div className="muted">{facts.filter(Boolean).join(" · ")}</div>
        {edit.obstacle && <div className="muted">{edit.obstacle}</div>}
      </div>
      <div className="row">
        {edit.may_undo && !edit.is_undone && (
          <Button onClick={() => onChoose({ request_id: edit.request_id })}>{t("undo")}</Button>
        )}
        {!edit.obstacle && may("catalog.write") && (
          <Button type="text" onClick={() => onChoose({ moment: justBefore })}>
            {t("backBefore")}
          </Button>
        )}
      </div>
    </li>
  );
}
