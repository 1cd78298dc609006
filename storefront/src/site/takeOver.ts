/** The server renders each page. The app replaces it once it can draw the same, with no spinner between. */

import { firstPage } from "@/api/firstPage";
import { http } from "@/api/http";
import { menuQuery, restaurantsQuery } from "@/api/menu";
import { termsQuery } from "@/api/orders";
import type { PageSeo } from "@/api/types";
import { queryClient } from "@/api/queryClient";
import { plainPageQuery } from "@/api/site";
import { language } from "@/i18n/language";
import { lastRestaurant } from "@/place/useDestination";

const PATIENCE_MS = 5000;

/** /product/SLUG and /category/SLUG are the chain's. A guest who has been here sees their own restaurant's. */
async function chooseRestaurant() {
  const { pathname: path, search, hash } = location;
  if (!/^\/(product|category)\/[^/]/.test(path)) return;
  const own = lastRestaurant.get();
  if (own) {
    history.replaceState(null, "", `/${own}${path}${search}${hash}`);
    firstPage.restaurant = own;
  } else if (!firstPage.site) {
    const page = await http<PageSeo>("/api/v1/seo", { query: { path } }).catch(() => null);
    firstPage.restaurant = page?.restaurant;
  }
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** False if the server's page is to stay: the API has no dish or category that the menu hides for a stop. */
export async function loadFirstPage(root: HTMLElement) {
  const rendered = firstPage.restaurant;
  await chooseRestaurant();
  const { restaurant, is_indexed } = firstPage;
  if (restaurant === rendered && root.querySelector("[data-withheld]")) return false;
  if (!is_indexed || !root.hasChildNodes()) return true;
  const plain = /\/pages\/([^/]+)/.exec(location.pathname)?.[1];
  const loaded = Promise.all([
    queryClient.prefetchQuery(restaurantsQuery),
    restaurant && queryClient.prefetchQuery(menuQuery(restaurant)),
    restaurant && queryClient.prefetchQuery(termsQuery(restaurant)),
    plain && queryClient.prefetchQuery(plainPageQuery(plain)),
  ]);
  // The first price that a browser formats is slow, and the network is busy anyway.
  await pause(0);
  (0).toLocaleString(language.get(), { style: "currency", currency: "RUB" });
  await Promise.race([loaded, pause(PATIENCE_MS)]);
  // A link that is replaced under a finger loses its tap.
  for (let waited = 0; waited < PATIENCE_MS && root.querySelector("a:active"); waited += 200)
    await pause(200);
  return true;
}

/** A phone's "Share" sends the canonical address, so the first page's tags must not outlast it. */
export function leaveFirstPage() {
  firstPage.is_indexed = false;
  const tags = '[rel=canonical], meta[name=description], [property^="og:"], [type="application/ld+json"]';
  document.querySelectorAll(tags).forEach((tag) => tag.remove());
}
