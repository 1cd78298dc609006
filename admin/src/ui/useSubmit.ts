import type { FormInstance } from "antd";
import { useRef, useState } from "react";

import { ApiError } from "@/api/ApiError";

/** Runs a form's request. A refusal goes beside its field, or else into `error`. */
export function useSubmit(form: FormInstance) {
  const [isRunning, setRunning] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const isBusy = useRef(false);

  function show(refusal: Error) {
    const field = refusal instanceof ApiError && !Array.isArray(refusal.details) ? refusal.field : null;
    const fields = form.getFieldsError().map(({ name }) => name);
    // `images.2.media_id` goes to the nearest field that the form has.
    const [name] = fields
      .filter((path) => `${field}.`.startsWith(`${path.join(".")}.`))
      .sort((a, b) => b.length - a.length);
    if (!name) return setError(refusal);
    form.setFields([{ name, errors: [refusal.message] }]);
    form.scrollToField(name, { block: "center", focus: true });
  }

  async function submit(request: () => Promise<unknown>): Promise<boolean> {
    // Enter submits a form even while its button is busy.
    if (isBusy.current) return false;
    isBusy.current = true;
    setRunning(true);
    setError(null);
    form.setFields(form.getFieldsError().map(({ name }) => ({ name, errors: [] })));
    try {
      await request();
      return true;
    } catch (refusal) {
      show(refusal as Error);
      return false;
    } finally {
      isBusy.current = false;
      setRunning(false);
    }
  }
  return { submit, isRunning, error, clearError: () => setError(null) };
}
