import { SafetyCertificateOutlined, SolutionOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "documents",
    Component: lazy(() => import("./DocumentsPage")),
    office: "admin",
    permission: "legal.write",
    nav: {
      group: "system",
      order: 12,
      icon: <SafetyCertificateOutlined />,
      label: ["Legal documents", "Документы"],
    },
  },
  {
    path: "consents",
    Component: lazy(() => import("./ConsentsPage")),
    office: "admin",
    permission: "consents.read",
    nav: {
      group: "marketing",
      order: 50,
      icon: <SolutionOutlined />,
      label: ["Consents", "Согласия гостей"],
    },
  },
] satisfies PageRoute[];
