import "@fontsource-variable/inter/index.css";
import "./ui/base.css";

import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import {
  createBrowserRouter,
  createMemoryRouter,
  Outlet,
  RouterProvider,
  ScrollRestoration,
} from "react-router-dom";

import { queryClient } from "./api/queryClient";
import { CartPage } from "./cart/CartPage";
import { CheckoutPage } from "./checkout/CheckoutPage";
import { AccountPage } from "./guest/AccountPage";
import { DocumentPage } from "./legal/DocumentPage";
import { MenuPage } from "./menu/MenuPage";
import { OrderPage } from "./orders/OrderPage";
import { StartPage } from "./place/StartPage";
import { preview } from "./preview/host";
import { LaunchBar } from "./preview/LaunchBar";
import { token } from "./preview/link";
import { ProductPage } from "./product/ProductPage";
import { SetPage } from "./promo/SetPage";
import { Crash, DeadEnd } from "./site/DeadEnds";
import { Shell } from "./site/Shell";

const forGuests = (page: ReactNode) => (preview ? <DeadEnd why="preview" /> : page);

// All but the first page are under a restaurant, so no address of ours can clash with its slug.
const pages = [
  { path: "/", element: <StartPage /> },
  { path: "/:restaurant", element: <MenuPage /> },
  { path: "/:restaurant/product/:product", element: <ProductPage /> },
  { path: "/:restaurant/set/:set", element: <SetPage /> },
  { path: "/:restaurant/cart", element: <CartPage /> },
  { path: "/:restaurant/checkout", element: forGuests(<CheckoutPage />) },
  { path: "/:restaurant/account", element: forGuests(<AccountPage />) },
  { path: "/:restaurant/orders/:order", element: forGuests(<OrderPage />) },
  { path: "/:restaurant?/documents/:document", element: <DocumentPage /> },
  { path: "*", element: <DeadEnd why="notFound" /> },
];

/** Draws the site. `addition` is shown on every page. */
export function start(addition?: ReactNode) {
  const element = (
    <>
      {token && <LaunchBar />}
      <Shell>
        <Outlet />
        {!preview && addition}
        <ScrollRestoration />
      </Shell>
    </>
  );
  // A page that crashes keeps the header, and so a way out.
  const children = [{ errorElement: <Crash />, children: pages }];
  const routes = [{ element, errorElement: <Crash />, children }];
  const router = preview
    ? createMemoryRouter(routes, { initialEntries: [preview.address] })
    : createBrowserRouter(routes);
  createRoot(document.getElementById("root")!).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </StrictMode>,
  );
}
