import { SafetyOutlined, TeamOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "staff",
    Component: lazy(() => import("./StaffPage")),
    permission: "staff.read",
    nav: { group: "access", order: 10, icon: <TeamOutlined />, label: ["Staff", "Сотрудники"] },
  },
  {
    path: "roles",
    Component: lazy(() => import("./RolesPage")),
    permission: "staff.read",
    nav: { group: "access", order: 20, icon: <SafetyOutlined />, label: ["Roles", "Роли"] },
  },
] satisfies PageRoute[];
