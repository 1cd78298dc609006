import { UndoOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "history",
    Component: lazy(() => import("./HistoryPage")),
    office: "admin",
    permission: "catalog.read",
    nav: { group: "catalog", order: 90, icon: <UndoOutlined />, label: ["Recent edits", "Последние правки"] },
  },
] satisfies PageRoute[];
