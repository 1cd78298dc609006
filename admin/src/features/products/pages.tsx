import { ShoppingOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

const access = { office: "admin", joinsLaunch: true, permission: "catalog.read" } as const;

export default [
  {
    path: "products",
    Component: lazy(() => import("./ProductsPage")),
    ...access,
    nav: { group: "catalog", order: 10, icon: <ShoppingOutlined />, label: ["Products", "Товары"] },
  },
  { path: "products/:id", Component: lazy(() => import("./ProductPage")), ...access },
] satisfies PageRoute[];
