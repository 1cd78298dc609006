import { store } from "./store";

/** The `X-Request-Id` of the change that has just succeeded. It is null while the next is under way. */
export const lastChange = store<string | null>(null);
