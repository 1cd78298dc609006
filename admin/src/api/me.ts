import { createContext, useContext } from "react";

import type { Row } from "./types";

export type Me = Row<"me", "id" | "email" | "roles" | "permissions" | "site_url">;

export const MeContext = createContext<Me | null>(null);

/** Who is signed in. `may` repeats the database's list of their permissions. */
export function useMe() {
  const me = useContext(MeContext);
  if (!me) throw new Error("Nobody is signed in.");
  return {
    ...me,
    isHeadOffice: me.franchisee_id === null,
    may: (permission: string) => me.permissions.includes(permission),
    /** Where a path of the guests' site is. */
    onSite: (path: string) => me.site_url + path.slice(1),
  };
}
