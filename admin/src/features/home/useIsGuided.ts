import { useState } from "react";

import { useMe } from "@/api/me";

/** Whether this person has begun the guide and not yet finished it. It outlives a reload. */
export function useIsGuided() {
  const key = `vitrina.guided.${useMe().id}`;
  const [isGuided, setGuided] = useState(() => localStorage.getItem(key) !== null);
  function keep(value: boolean) {
    if (value) localStorage.setItem(key, "");
    else localStorage.removeItem(key);
    setGuided(value);
  }
  return [isGuided, keep] as const;
}
