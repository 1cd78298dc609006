import { onSignOut, useSessionId } from "@/api/session";
import { stored } from "@/lib/stored";

export type Draft = {
  keepsAddress?: boolean;
  /** It counts only while the profile has the name that it was typed over. */
  name?: { typed: string; over: string | null };
  comment?: string;
  payment?: string;
  email?: string;
  changeFrom?: string;
  cutlery?: string;
  promoCode?: string;
};

/** What a placed order takes out of the draft. */
export const FOR_ONE_ORDER: Draft = {
  comment: undefined,
  changeFrom: undefined,
  cutlery: undefined,
  promoCode: undefined,
};

type Saved = { session: string | null; draft: Draft };
const saved = stored<Saved | null>("checkout", null, sessionStorage);
onSignOut(() => saved.set(null));

/**
 * What the guest has chosen for the order, in the cart or at the checkout. It outlives a reload, a change
 * of restaurant and signing in, but not the tab or signing out.
 */
export function useDraft() {
  const session = useSessionId();
  const own = (found: Saved | null): Draft =>
    found && (found.session ?? session) === session ? found.draft : {};
  const change = (changes: Draft) => saved.set({ session, draft: { ...own(saved.get()), ...changes } });
  return [own(saved.useValue()), change] as const;
}
