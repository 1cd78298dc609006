import { CreditCardOutlined } from "@ant-design/icons";
import { lazy } from "react";

import type { PageRoute } from "@/app/pages";

import { ProblemCount } from "./ProblemCount";

export default [
  {
    path: "payments",
    Component: lazy(() => import("./PaymentsPage")),
    permission: "orders.read",
    nav: {
      group: "top",
      order: 45,
      icon: <CreditCardOutlined />,
      label: ["Payments", "Платежи"],
      Badge: ProblemCount,
    },
  },
] satisfies PageRoute[];
