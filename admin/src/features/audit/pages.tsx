import { HistoryOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "audit",
    Component: lazy(() => import("./AuditPage")),
    office: "admin",
    permission: "audit.read",
    nav: { group: "access", order: 30, icon: <HistoryOutlined />, label: ["Audit log", "Журнал действий"] },
  },
] satisfies PageRoute[];
