import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

export default [
  {
    path: "restaurants/:id/delivery",
    Component: lazy(() => import("./DeliveryPage")),
    permission: "restaurant.read",
  },
] satisfies PageRoute[];
