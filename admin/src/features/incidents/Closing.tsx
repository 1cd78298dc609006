import { Alert } from "antd";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRow } from "@/api/queries";
import { useFormats } from "@/i18n/formats";

import { useKinds } from "./kinds";
import { useTexts } from "./texts";
import type { Incident, Rebinding } from "./types";
import { Undo } from "./Undo";

/** How a closed incident ended, with the undoing of its rebind. */
export function Closing({ incident }: { incident: Incident }) {
  const t = useTexts();
  const kinds = useKinds();
  const format = useFormats();
  const { resolution, resolved_at, resolved_by, note, variant_id, option_id } = incident;
  const rebinding = useRow<Rebinding>(
    "rebindings",
    {
      variant_id: eq(variant_id),
      option_id: eq(option_id),
      // A variant's rebind mends the loss of a fallback dish too, though it starts from the main one.
      from_item_id: option_id ? eq(incident.item_id) : undefined,
      and: `(created_at.gte."${incident.detected_at}",created_at.lte."${resolved_at}")`,
      order: "id.desc",
    },
    { enabled: useMe().may("catalog.read") && resolution === "REBOUND" && !!(variant_id ?? option_id) },
  ).data;
  const isUndone = !!rebinding?.undone_at;
  return (
    <Alert
      showIcon
      type={incident.status === "DISMISSED" || isUndone ? "info" : "success"}
      message={isUndone ? t("undoneSince") : kinds.code(resolution ?? "CAUSE_GONE")}
      description={
        <>
          {rebinding?.to_item && !isUndone && <div>{t("boundTo", { name: rebinding.to_item.name })}</div>}
          {note && <div className="incident-note">{note}</div>}
          <small className="muted">
            {[resolved_at && format.dateTime(resolved_at), resolved_by?.includes("@") && resolved_by]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </>
      }
      action={rebinding && <Undo rebinding={rebinding} />}
    />
  );
}
