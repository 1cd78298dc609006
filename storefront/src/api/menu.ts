import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useParams } from "react-router-dom";

import { http } from "./http";
import type { ListedRestaurant, Menu, ProductReply } from "./types";

/** The slug in the address. Empty on the first page. */
export const useRestaurantSlug = () => useParams().restaurant ?? "";

export const useRestaurants = () =>
  useQuery({
    queryKey: ["restaurants"],
    queryFn: () => http<ListedRestaurant[]>("/api/v1/restaurants", { query: { order: "name" } }),
    staleTime: 60_000,
  });

export function useRestaurant() {
  const slug = useRestaurantSlug();
  return useRestaurants().data?.find((open) => open.slug === slug);
}

/** Polling shows a stop. It is cheap: the browser sends the ETag, and nginx answers 304. */
export function useMenu() {
  const restaurant = useRestaurantSlug();
  return useQuery({
    queryKey: ["menu", restaurant],
    queryFn: () => http<Menu>("/api/v1/menu", { query: { restaurant } }),
    enabled: restaurant !== "",
    staleTime: 2000,
    refetchInterval: (query) => query.state.error?.status !== 404 && 2000,
  });
}

/** From the menu if it is there. A secret product, or a former slug, has to be asked for. */
export function useProduct(slug: string) {
  const restaurant = useRestaurantSlug();
  const menu = useMenu();
  const product = menu.data?.products.find((listed) => listed.slug === slug);
  const alone = useQuery({
    queryKey: ["product", restaurant, slug],
    queryFn: () => http<ProductReply>("/api/v1/product", { query: { restaurant, slug } }),
    enabled: menu.isSuccess && !product,
    refetchInterval: (query) => query.state.error?.status !== 404 && 5000,
  });
  if (menu.data && !product) return alone;
  return { ...menu, data: menu.data && product && { ...menu.data, product } };
}

export function useSearch(q: string) {
  const restaurant = useRestaurantSlug();
  return useQuery({
    queryKey: ["search", restaurant, q],
    queryFn: () => http<{ id: number }[]>("/api/v1/search", { query: { restaurant, q } }),
    placeholderData: keepPreviousData,
  });
}
