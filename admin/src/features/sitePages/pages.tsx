import { FileTextOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "pages",
    Component: lazy(() => import("./SitePagesPage")),
    office: "admin",
    permission: "catalog.read",
    nav: {
      group: "catalog",
      order: 60,
      icon: <FileTextOutlined />,
      label: ["Pages of the site", "Страницы сайта"],
    },
  },
] satisfies PageRoute[];
