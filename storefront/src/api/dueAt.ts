import { stored } from "@/lib/stored";

/** The slot that the guest has chosen, or null to order at once. It is empty until the first slot has come. */
export const dueAt = stored<string | null>("due", null, sessionStorage);

/** For a query about what is on sale. A time that has passed is left for the checkout to refuse. */
export function useMoment(): { due_at?: string } {
  const chosen = dueAt.useValue();
  return chosen && new Date(chosen) > new Date() ? { due_at: chosen } : {};
}
