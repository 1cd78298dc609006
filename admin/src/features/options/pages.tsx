import { PlusCircleOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

const access = { office: "admin", joinsLaunch: true, permission: "catalog.read" } as const;

export default [
  {
    path: "options",
    Component: lazy(() => import("./OptionsPage")),
    ...access,
    nav: { group: "catalog", order: 30, icon: <PlusCircleOutlined />, label: ["Options", "Опции"] },
  },
  { path: "options/groups", Component: lazy(() => import("./GroupsPage")), ...access },
] satisfies PageRoute[];
