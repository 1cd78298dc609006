import { ApiOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "change-notices",
    Component: lazy(() => import("./ReceiversPage")),
    office: "admin",
    permission: "settings.write",
    nav: {
      group: "system",
      order: 25,
      icon: <ApiOutlined />,
      label: ["Change notices", "События для сайта"],
    },
  },
] satisfies PageRoute[];
