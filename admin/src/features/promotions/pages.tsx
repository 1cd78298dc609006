import { PercentageOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

const permission = "promotions.read";

export default [
  {
    path: "promotions",
    Component: lazy(() => import("./PromotionsPage")),
    joinsLaunch: true,
    permission,
    nav: { group: "marketing", order: 20, icon: <PercentageOutlined />, label: ["Promotions", "Акции"] },
  },
  { path: "promotions/try", Component: lazy(() => import("./TryPage")), joinsLaunch: true, permission },
  { path: "promotions/tills", Component: lazy(() => import("./TillsPage")), permission },
  {
    path: "promotions/new",
    Component: lazy(() => import("./NewPromotionPage")),
    joinsLaunch: true,
    permission: "promotions.write",
  },
  { path: "promotions/:id", Component: lazy(() => import("./PromotionPage")), joinsLaunch: true, permission },
] satisfies PageRoute[];
