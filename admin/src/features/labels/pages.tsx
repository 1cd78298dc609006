import { TagsOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

const page = {
  Component: lazy(() => import("./LabelsPage")),
  office: "admin",
  joinsLaunch: true,
  permission: "catalog.read",
} as const;

export default [
  {
    path: "labels",
    ...page,
    nav: { group: "catalog", order: 40, icon: <TagsOutlined />, label: ["Labels", "Справочники"] },
  },
  { path: "labels/:list", ...page },
] satisfies PageRoute[];
