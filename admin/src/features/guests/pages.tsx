import { ContactsOutlined, PieChartOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "guests",
    Component: lazy(() => import("./GuestsPage")),
    permission: "guests.read",
    nav: { group: "marketing", order: 30, icon: <ContactsOutlined />, label: ["Guests", "Гости"] },
  },
  { path: "guests/:id", Component: lazy(() => import("./GuestPage")), permission: "guests.read" },
  {
    path: "segments",
    Component: lazy(() => import("./SegmentsPage")),
    office: "admin",
    permission: "guests.export",
    nav: {
      group: "marketing",
      order: 40,
      icon: <PieChartOutlined />,
      label: ["Guest segments", "Сегменты гостей"],
    },
  },
] satisfies PageRoute[];
