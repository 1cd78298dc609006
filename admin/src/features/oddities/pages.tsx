import { FileSearchOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

const Component = lazy(() => import("./OdditiesPage"));

export default [
  {
    path: "oddities",
    Component,
    permission: "availability.read",
    nav: {
      group: "chain",
      order: 50,
      icon: <FileSearchOutlined />,
      label: ["To mend in iiko", "Поправить в iiko"],
    },
  },
  { path: "oddities/nutrition", Component, permission: "availability.read" },
] satisfies PageRoute[];
