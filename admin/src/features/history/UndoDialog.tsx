import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Button, Modal } from "antd";
import { useState } from "react";

import { call } from "@/api/client";
import { change } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { ChangeReview } from "@/shared/changes/ChangeReview";
import type { Decisions, Review } from "@/shared/changes/review";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { useDone } from "@/ui/useDone";

import type { Target } from "./edit";
import { useTexts } from "./texts";

type Preview = Review & { last_entry_id?: number | null };

export default function UndoDialog({ target, onClose }: { target: Target; onClose: () => void }) {
  const t = useTexts();
  const format = useFormats();
  const done = useDone();
  const [decisions, setDecisions] = useState<Decisions>({});
  const [skip, setSkip] = useState(0);
  const [isRunning, setRunning] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const isRestore = "moment" in target;
  const preview = useQuery({
    queryKey: ["undo", target, decisions, skip],
    queryFn: () =>
      (isRestore
        ? call("preview_restore", { ...target, decisions, skip })
        : call("preview_undo", { ...target, decisions, skip })) as Promise<Preview>,
    // After a refusal it is read again. After a success there is nothing left to show.
    enabled: !isRunning,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  async function apply() {
    setRunning(true);
    setError(null);
    try {
      await (isRestore
        ? change("restore_catalog", { ...target, decisions, last_entry_id: preview.data?.last_entry_id })
        : change("undo_request", { ...target, decisions }));
      done(t(isRestore ? "restored" : "undone"));
      onClose();
    } catch (refusal) {
      setError(refusal as Error);
      setRunning(false);
    }
  }

  const footer = (
    <div className="row end">
      <Button onClick={onClose}>{t("close")}</Button>
      <Button
        type="primary"
        disabled={!preview.data?.can_apply || preview.isFetching || preview.isError}
        loading={isRunning}
        onClick={apply}
      >
        {t(isRestore ? "restoreOk" : "undoOk")}
      </Button>
    </div>
  );
  return (
    <Modal
      open
      width={760}
      title={t(isRestore ? "restoreTitle" : "undoTitle")}
      footer={footer}
      onCancel={onClose}
    >
      <p className="muted">
        {isRestore && t("asAt", { time: format.dateTime(target.moment) })} {t("stays")}
      </p>
      <Loaded query={preview}>
        {(review) => (
          <ChangeReview
            review={review}
            decisions={decisions}
            onDecide={setDecisions}
            skip={skip}
            onSkip={setSkip}
          />
        )}
      </Loaded>
      <Refusal error={error} />
    </Modal>
  );
}
