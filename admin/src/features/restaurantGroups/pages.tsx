import { ClusterOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "restaurant-groups",
    Component: lazy(() => import("./GroupsPage")),
    office: "admin",
    joinsLaunch: true,
    permission: "catalog.read",
    nav: {
      group: "catalog",
      order: 42,
      icon: <ClusterOutlined />,
      label: ["Restaurant groups", "Группы ресторанов"],
    },
  },
] satisfies PageRoute[];
