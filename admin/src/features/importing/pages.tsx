import { ImportOutlined, UsergroupAddOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

const access = { office: "admin", joinsLaunch: true, permission: "catalog.write" } as const;

export default [
  {
    path: "import",
    Component: lazy(() => import("./CatalogImportPage")),
    ...access,
    nav: { group: "catalog", order: 70, icon: <ImportOutlined />, label: ["From files", "Из файлов"] },
  },
  { path: "import/photos", Component: lazy(() => import("./PhotoImportPage")), ...access },
  {
    path: "guest-import",
    Component: lazy(() => import("./GuestImportPage")),
    office: "admin",
    permission: "guests.import",
    nav: {
      group: "marketing",
      order: 60,
      icon: <UsergroupAddOutlined />,
      label: ["Guest import", "Загрузка гостей"],
    },
  },
] satisfies PageRoute[];
