/** The server renders each page. The app replaces it once it can draw the same, with no spinner between. */

import { useLayoutEffect, useState } from "react";

import { firstPage } from "@/api/firstPage";
import { http } from "@/api/http";
import { menuQuery, restaurantsQuery } from "@/api/menu";
import { termsQuery } from "@/api/orders";
import type { PageSeo } from "@/api/types";
import { queryClient } from "@/api/queryClient";
import { plainPageQuery } from "@/api/site";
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

export async function loadFirstPage(root: HTMLElement) {
  await chooseRestaurant();
  const { restaurant, is_indexed } = firstPage;
  if (!is_indexed || !root.hasChildNodes()) return;
  const plain = /\/pages\/([^/]+)/.exec(location.pathname)?.[1];
  const loaded = Promise.all([
    queryClient.prefetchQuery(restaurantsQuery),
    restaurant && queryClient.prefetchQuery(menuQuery(restaurant)),
    restaurant && queryClient.prefetchQuery(termsQuery(restaurant)),
    plain && queryClient.prefetchQuery(plainPageQuery(plain)),
  ]);
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** A phone's "Share" sends the canonical address, so the first page's tags must not outlast it. */
export function leaveFirstPage() {
  firstPage.is_indexed = false;
  const tags = '[rel=canonical], meta[name=description], [property^="og:"], [type="application/ld+json"]';
  document.querySelectorAll(tags).forEach((tag) => tag.remove());
}

/** The router would send a guest who has begun to read back to the top. */
export function KeptScroll() {
  const [top] = useState(location.hash ? 0 : scrollY);
  useLayoutEffect(() => void (top > 0 && scrollY === 0 && scrollTo({ top, behavior: "instant" })), [top]);
  return null;
}
