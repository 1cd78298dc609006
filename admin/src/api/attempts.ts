import { isUnanswered } from "./ApiError";
import { callWithId } from "./client";
import type { Args, CallName } from "./types";

/** One intention to save. Each try of it has the same `Idempotency-Key`, so it creates only once. */
export type Attempt = { key: string };

export const newAttempt = (): Attempt => ({ key: crypto.randomUUID() });

let offered: Attempt | undefined;
let lastUnanswered: { request: string; key: string } | undefined;

/** Makes the change that `save` starts with a try of a form's attempt, whatever was edited in between. */
export function tryAgain<T>(attempt: Attempt, save: () => T): T {
  offered = attempt;
  try {
    return save();
  } finally {
    offered = undefined;
  }
}

/** A call that is the same as the last one, which got no reply, is another try of it. */
export async function callOnce<Name extends CallName>(name: Name, args: Args<Name>) {
  const attempt = offered ?? newAttempt();
  const request = JSON.stringify([name, args]);
  if (lastUnanswered?.request === request) attempt.key = lastUnanswered.key;
  offered = lastUnanswered = undefined;
  const { key } = attempt;
  try {
    return await callWithId(name, args, { "Idempotency-Key": key });
  } catch (error) {
    if (isUnanswered(error)) lastUnanswered = { request, key };
    throw error;
  }
}
