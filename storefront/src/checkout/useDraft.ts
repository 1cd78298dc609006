import type { Service } from "@/api/orders";
import { onSignOut } from "@/api/session";
import { stored } from "@/lib/stored";

export type Draft = {
  service?: Service;
  payment?: string;
  address?: Record<string, string>;
  /** It counts only while the profile has the name that it was typed over. */
  name?: { typed: string; over: string | null };
  comment?: string;
};

const saved = stored<{ owner: string; draft: Draft } | null>("checkout", null, sessionStorage);
onSignOut(() => saved.set(null));

/** The checkout form. It outlives a reload and a visit to the menu, but not the tab or the session. */
export function useDraft(phone: string, restaurant: string) {
  const owner = `${phone} ${restaurant}`;
  const own = (found: ReturnType<typeof saved.get>): Draft => (found?.owner === owner ? found.draft : {});
  const change = (changes: Draft) => saved.set({ owner, draft: { ...own(saved.get()), ...changes } });
  return [own(saved.useValue()), change] as const;
}
