import { useEffect } from "react";

import { useSite } from "@/api/site";

/** A page that the server rendered has them already. The plain shell and the preview do not. */
export function useSiteColors() {
  const colors = useSite()?.colors;
  useEffect(() => {
    for (const [name, color] of Object.entries(colors ?? {}))
      document.documentElement.style.setProperty(`--${name.replace("_", "-")}`, color);
  }, [colors]);
}
