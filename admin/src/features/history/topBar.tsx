import { App, Button } from "antd";
import { lazy, Suspense, useEffect, useState } from "react";

import { list } from "@/api/client";
import { lastChange } from "@/api/lastChange";
import { useMe } from "@/api/me";
import { DONE, useDone } from "@/ui/useDone";

import type { Edit } from "./edit";
import { useTexts } from "./texts";

const UndoDialog = lazy(() => import("./UndoDialog"));

/** Shows nothing in the bar. It puts "Undo" into the success message of any change that has one. */
export default function UndoOffer() {
  const t = useTexts();
  const { may } = useMe();
  const { message } = App.useApp();
  const done = useDone();
  const [undoing, setUndoing] = useState<string | null>(null);

  async function offer() {
    const request_id = lastChange.get();
    if (!request_id) return message.destroy(DONE);
    if (!may("catalog.read")) return;
    // Without an answer there is no offer, and the page of recent edits still has one.
    const found = await list<Edit>("catalog_edits", {}, { request_id }).catch(() => null);
    if (!found?.rows[0]?.may_undo || lastChange.get() !== request_id) return;
    const open = () => {
      message.destroy(DONE);
      setUndoing(request_id);
    };
    done(
      t("updated"),
      <Button type="link" size="small" onClick={open}>
        {t("undo")}
      </Button>,
    );
  }
  useEffect(() => lastChange.subscribe(() => void offer()));

  return (
    undoing && (
      <Suspense>
        <UndoDialog key={undoing} target={{ request_id: undoing }} onClose={() => setUndoing(null)} />
      </Suspense>
    )
  );
}
