import { App, Button, type ButtonProps } from "antd";
import { useState, type ReactNode } from "react";

import { useCommon } from "@/i18n/texts";

import { RefusalText } from "./Refusal";
import { useDone } from "./useDone";

export type Action = {
  run: () => Promise<unknown>;
  /** Asks first. The button that agrees is called `ok`. */
  confirm?: { title: string; text?: ReactNode; ok: string };
  /** A toast on success. */
  done?: string;
  danger?: boolean;
};

/** Gives a function that runs an action, and tells how it went. It resolves to whether it worked. */
export function useAction() {
  const { modal, notification } = App.useApp();
  const sayDone = useDone();
  const common = useCommon();
  return async ({ run, confirm, done, danger }: Action) => {
    if (confirm) {
      const { title, text: content, ok: okText } = confirm;
      const question = { title, content, okText, cancelText: common("cancel"), okButtonProps: { danger } };
      if (!(await modal.confirm(question))) return false;
    }
    try {
      await run();
      if (done) sayDone(done);
      return true;
    } catch (error) {
      notification.error({
        message: <RefusalText error={error as Error} />,
        duration: 12,
        placement: "bottomLeft",
      });
      return false;
    }
  };
}

export function ActionButton({ run, confirm, done, ...button }: Action & Omit<ButtonProps, "onClick">) {
  const act = useAction();
  const [isRunning, setRunning] = useState(false);
  const tracked = () => {
    setRunning(true);
    return run().finally(() => setRunning(false));
  };
  return (
    <Button
      {...button}
      loading={isRunning}
      onClick={() => act({ run: tracked, confirm, done, danger: button.danger })}
    />
  );
}
