import "./ui/fonts.css";
import "./ui/base.css";

import { QueryClientProvider } from "@tanstack/react-query";
import { startTransition, StrictMode, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import {
  createBrowserRouter,
  createMemoryRouter,
  Outlet,
  RouterProvider,
  ScrollRestoration,
} from "react-router-dom";

import { firstPage } from "./api/firstPage";
import { queryClient } from "./api/queryClient";
import { CartPage } from "./cart/CartPage";
import { CheckoutPage } from "./checkout/CheckoutPage";
import { AccountPage } from "./guest/AccountPage";
import { DocumentPage } from "./legal/DocumentPage";
import { CategoryPage } from "./menu/CategoryPage";
import { MenuPage } from "./menu/MenuPage";
import { OrderPage } from "./orders/OrderPage";
import { StartPage } from "./place/StartPage";
import { preview } from "./preview/host";
import { LaunchBar } from "./preview/LaunchBar";
import { token } from "./preview/link";
import { ProductPage } from "./product/ProductPage";
import { SetPage } from "./promo/SetPage";
import { Crash, DeadEnd } from "./site/DeadEnds";
import { KeptPlace } from "./site/KeptPlace";
import { PlainPage } from "./site/PlainPage";
import { Shell } from "./site/Shell";
import { leaveFirstPage, loadFirstPage } from "./site/takeOver";

const forGuests = (page: ReactNode) => (preview ? <DeadEnd why="preview" /> : page);

const ForChain = ({ page }: { page: ReactNode }) =>
  firstPage.restaurant ? page : <DeadEnd why="notFound" />;

// Only a restaurant has an address of one part, so none of ours can clash with its slug.
const pages = [
  { path: "/", element: <StartPage /> },
  { path: "/:restaurant", element: <MenuPage /> },
  { path: "/product/:product", element: <ForChain page={<ProductPage />} /> },
  { path: "/category/:category", element: <ForChain page={<CategoryPage />} /> },
  { path: "/:restaurant/category/:category", element: <CategoryPage /> },
  { path: "/:restaurant/product/:product", element: <ProductPage /> },
  { path: "/:restaurant/set/:set", element: <SetPage /> },
  { path: "/:restaurant/cart", element: <CartPage /> },
  { path: "/:restaurant/checkout", element: forGuests(<CheckoutPage />) },
  { path: "/:restaurant/account", element: forGuests(<AccountPage />) },
  { path: "/:restaurant/orders/:order", element: forGuests(<OrderPage />) },
  { path: "/:restaurant?/documents/:document", element: <DocumentPage /> },
  { path: "/:restaurant?/pages/:page", element: <PlainPage /> },
  { path: "*", element: <DeadEnd why="notFound" /> },
];

/** Draws the site. `addition` is shown on every page. */
export async function start(addition?: ReactNode) {
  const root = document.getElementById("root")!;
  if (!(await loadFirstPage(root))) return;
  const element = (
    <>
      {token && <LaunchBar />}
      <Shell>
        <Outlet />
        {!preview && addition}
        <ScrollRestoration />
        <KeptPlace />
      </Shell>
    </>
  );
  // A page that crashes keeps the header, and so a way out.
  const children = [{ errorElement: <Crash />, children: pages }];
  const routes = [{ element, errorElement: <Crash />, children }];
  const router = preview
    ? createMemoryRouter(routes, { initialEntries: [preview.address] })
    : createBrowserRouter(routes);
  const firstPath = router.state.location.pathname;
  router.subscribe(({ location }) => location.pathname !== firstPath && leaveFirstPage());
  // In slices, so that a phone can scroll the server's page meanwhile.
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <QueryClientProvider client={queryClient}>
          <RouterProvider router={router} />
        </QueryClientProvider>
      </StrictMode>,
    ),
  );
}
