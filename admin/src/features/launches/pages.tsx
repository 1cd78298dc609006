import { RocketOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

const access = { office: "admin", permission: "catalog.read", joinsLaunch: true } as const;

export default [
  {
    path: "launches",
    Component: lazy(() => import("./LaunchesPage")),
    ...access,
    nav: { group: "catalog", order: 80, icon: <RocketOutlined />, label: ["Launches", "Запуски"] },
  },
  { path: "launches/:id", Component: lazy(() => import("./LaunchPage")), ...access },
] satisfies PageRoute[];
