import { change } from "@/api/queries";
import { ActionButton } from "@/ui/ActionButton";

import { useTexts } from "./texts";
import type { Incident } from "./types";

export function UndoStandIn({ incident }: { incident: Incident }) {
  const t = useTexts();
  return (
    <ActionButton
      danger
      run={() => change("undo_stand_in", { incident_id: incident.id })}
      confirm={{
        title: t("undoStandInTitle", { name: incident.subject }),
        text: t(incident.product_id ? "undoDishText" : "undoModifierText"),
        ok: t("undoStandIn"),
      }}
      done={t("standInUndone")}
    >
      {t("undoStandIn")}
    </ActionButton>
  );
}
