import type { ComponentType, ReactNode } from "react";

import type { Office } from "@/api/types";
import type { Text } from "@/i18n/texts";

export type NavGroup = "top" | "marketing" | "catalog" | "chain" | "access" | "system";

/** Each feature's `pages.tsx` exports a list of these, and that is all the shell knows of it. */
export type PageRoute = {
  path: string;
  /** `lazy(() => import("./Something"))` */
  Component: ComponentType;
  permission?: string;
  /** Left out, both offices have it. */
  office?: Office;
  /** Whether it can be used inside a launch. No other page is shown there. */
  joinsLaunch?: boolean;
  nav?: { group: NavGroup; order: number; icon: ReactNode; label: Text; Badge?: ComponentType };
};
