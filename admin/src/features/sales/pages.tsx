import { BarChartOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "sales",
    Component: lazy(() => import("./SalesPage")),
    permission: "sales.read",
    nav: { group: "marketing", order: 10, icon: <BarChartOutlined />, label: ["Sales", "Продажи"] },
  },
  { path: "sales/lost", Component: lazy(() => import("./lost/LostSalesPage")), permission: "sales.read" },
] satisfies PageRoute[];
