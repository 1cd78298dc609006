import { App } from "antd";
import type { ReactNode } from "react";

import { lastChange } from "@/api/lastChange";

export const DONE = "done";

let shown: { requestId?: string | null; text?: string; offer?: ReactNode } = {};

/**
 * Gives a function that says that the last change worked. The message is one with what the history offers
 * for that change, whichever of the two comes first.
 */
export function useDone() {
  const { message } = App.useApp();
  return (text: string, offer?: ReactNode) => {
    const requestId = lastChange.get();
    const earlier = shown.requestId === requestId ? shown : {};
    shown = offer ? { text, ...earlier, requestId, offer } : { ...earlier, requestId, text };
    const content = (
      <>
        <span>{shown.text}</span>
        {shown.offer}
      </>
    );
    void message.success({ key: DONE, content, duration: shown.offer ? 10 : 3 });
  };
}
