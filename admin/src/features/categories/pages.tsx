import { AppstoreOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

const access = { office: "admin", joinsLaunch: true, permission: "catalog.read" } as const;

export default [
  {
    path: "categories",
    Component: lazy(() => import("./tree/TreePage")),
    ...access,
    nav: { group: "catalog", order: 20, icon: <AppstoreOutlined />, label: ["Categories", "Категории"] },
  },
  { path: "categories/preview", Component: lazy(() => import("./preview/PreviewPage")), ...access },
  { path: "categories/grids", Component: lazy(() => import("./grid/GridsPage")), ...access },
  { path: "categories/grids/:id", Component: lazy(() => import("./grid/GridPage")), ...access },
  { path: "categories/:id/:tab?", Component: lazy(() => import("./CategoryPage")), ...access },
] satisfies PageRoute[];
