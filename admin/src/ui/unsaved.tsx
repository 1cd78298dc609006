import { App } from "antd";
import { useEffect, useId } from "react";
import { useBlocker } from "react-router-dom";

import { useCommon } from "@/i18n/texts";

const unsaved = new Set<string>();

addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});

export const hasUnsaved = () => unsaved.size > 0;
export const forgetUnsaved = () => unsaved.clear();

/** While true, leaving the page asks first. It returns a function that lifts this at once. */
export function useUnsaved(isUnsaved: boolean) {
  const id = useId();
  useEffect(() => {
    if (isUnsaved) unsaved.add(id);
    return () => void unsaved.delete(id);
  });
  return () => void unsaved.delete(id);
}

/** Gives a function that asks whether to discard, and resolves to the answer. */
export function useDiscardQuestion() {
  const { modal } = App.useApp();
  const common = useCommon();
  return async () =>
    await modal.confirm({
      title: common("discardQuestion"),
      okText: common("discard"),
      okButtonProps: { danger: true },
      cancelText: common("keepEditing"),
      autoFocusButton: "cancel",
      // Above the dialog of an ended session.
      zIndex: 2000,
    });
}

/** The router takes one blocker, so the shell holds it for every form. Only a new path counts as leaving. */
export function UnsavedGuard() {
  const ask = useDiscardQuestion();
  const blocker = useBlocker(
    (move) => hasUnsaved() && move.currentLocation.pathname !== move.nextLocation.pathname,
  );
  useEffect(() => {
    if (blocker.state === "blocked") ask().then((agrees) => (agrees ? blocker.proceed() : blocker.reset()));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Once for each blocked move.
  }, [blocker.state]);
  return null;
}
