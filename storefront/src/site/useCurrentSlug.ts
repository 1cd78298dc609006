import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useLocation, useNavigate } from "react-router-dom";

import { useRestaurants, useRestaurantSlug } from "@/api/menu";
import type { Menu } from "@/api/types";
import { moveCarts } from "@/cart/useCart";

/** Keeps the address and the carts under the slug that each restaurant has now. */
export function useCurrentSlug() {
  const slug = useRestaurantSlug();
  const { data: restaurants, refetch } = useRestaurants();
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();

  // A tab that is open during a rename hears of it from the menu that its page polls.
  const inMenu = useQuery<Menu>({ queryKey: ["menu", slug], enabled: false }).data?.restaurant.slug;
  useEffect(() => {
    if (!inMenu || inMenu === slug) return;
    // The list is cached apart from the menu, and may learn of the rename a moment later.
    void refetch();
    const timer = setInterval(refetch, 2000);
    return () => clearInterval(timer);
  }, [inMenu, slug, refetch]);

  useEffect(() => restaurants?.forEach((open) => moveCarts(open.former_slugs, open.slug)), [restaurants]);

  const typed = slug.toLowerCase();
  const current = restaurants?.find((open) => open.slug === typed || open.former_slugs.includes(typed))?.slug;
  useEffect(() => {
    if (!current || current === slug) return;
    navigate({ pathname: pathname.replace(/[^/]+/, current), search, hash }, { replace: true });
  }, [current, slug, pathname, search, hash, navigate]);
}
