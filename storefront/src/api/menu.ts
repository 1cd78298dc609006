import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useParams } from "react-router-dom";

import { useMoment } from "./dueAt";
import { firstPage } from "./firstPage";
import { http } from "./http";
import type { ListedRestaurant, Menu, ProductReply } from "./types";

/** The slug in the address, or the one that stands for the chain. Empty on the first page. */
export function useRestaurantSlug() {
  const { restaurant, product, category } = useParams();
  return restaurant ?? ((product ?? category) && firstPage.restaurant) ?? "";
}

export const restaurantsQuery = {
  queryKey: ["restaurants"],
  queryFn: () => http<ListedRestaurant[]>("/api/v1/restaurants", { query: { order: "name" } }),
  staleTime: 60_000,
};

export const useRestaurants = () => useQuery(restaurantsQuery);

export const menuQuery = (restaurant: string) => ({
  queryKey: ["menu", restaurant],
  queryFn: () => http<Menu>("/api/v1/menu", { query: { restaurant } }),
});

export function useRestaurant() {
  const slug = useRestaurantSlug();
  return useRestaurants().data?.find((open) => open.slug === slug);
}

/** Polling shows a stop. It is cheap: the browser sends the ETag, and nginx answers 304. */
function useLiveMenu() {
  const restaurant = useRestaurantSlug();
  return useQuery({
    ...menuQuery(restaurant),
    enabled: restaurant !== "",
    staleTime: 2000,
    refetchInterval: (query) => query.state.error?.status !== 404 && 2000,
  });
}

/** What is on sale at the chosen time. That is costly to ask, so it is asked when the live menu changes. */
export function useMenu() {
  const live = useLiveMenu();
  const query = { restaurant: useRestaurantSlug(), ...useMoment() };
  const later = useQuery({
    queryKey: ["later menu", query, live.data?.revision],
    queryFn: () => http<Menu>("/api/v1/menu", { query }),
    enabled: !!query.due_at && !!live.data,
    placeholderData: (last) => (last?.restaurant.slug === query.restaurant ? last : live.data),
    staleTime: 60_000,
    refetchInterval: 60_000,
  });
  return query.due_at && live.data && later.data ? later : live;
}

/** From the menu if it is there. A secret product, or a former slug, has to be asked for. */
export function useProduct(slug: string) {
  const restaurant = useRestaurantSlug();
  const menu = useMenu();
  const product = menu.data?.products.find((listed) => listed.slug === slug);
  const moment = useMoment();
  const alone = useQuery({
    queryKey: ["product", restaurant, slug, moment],
    queryFn: () => http<ProductReply>("/api/v1/product", { query: { restaurant, slug, ...moment } }),
    enabled: menu.isSuccess && !product,
    refetchInterval: (query) => query.state.error?.status !== 404 && 5000,
  });
  if (menu.data && !product) return alone;
  return { ...menu, data: menu.data && product && { ...menu.data, product } };
}

export function useSearch(q: string) {
  const restaurant = useRestaurantSlug();
  const moment = useMoment();
  return useQuery({
    queryKey: ["search", restaurant, q, moment],
    queryFn: () => http<{ id: number }[]>("/api/v1/search", { query: { restaurant, q, ...moment } }),
    placeholderData: keepPreviousData,
  });
}
