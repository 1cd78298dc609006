import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { http, type ApiError } from "./http";
import { useMenu, useRestaurantSlug } from "./menu";
import type { Line, Problem, Quote } from "./types";

/** Ids and quantities, which are all that the API reads. */
export const bare = (lines: Line[]): Line[] =>
  lines.map(({ variant_id, quantity, options }) => ({
    variant_id,
    quantity,
    options: options.map(({ option_id, group_id, quantity }) => ({ option_id, group_id, quantity })),
  }));

const problemsOf = (error: ApiError | null) =>
  error?.code === "INVALID_CART" ? (error.details as Problem[]) : [];

/**
 * The price of some lines, or their problems. Asked again whenever the menu changes.
 * `isPartial` says that they are not the whole cart.
 */
export function useQuote(lines: Line[], { isPartial = false } = {}) {
  const body = { restaurant: useRestaurantSlug(), lines: bare(lines), is_partial: isPartial };
  const menu = useMenu();
  const query = useQuery({
    queryKey: ["quote", body, menu.data?.revision],
    queryFn: () => http<Quote>("/api/v1/quote", { body }),
    enabled: lines.length > 0 && !menu.isPending,
    placeholderData: keepPreviousData,
    gcTime: 0,
    // A secret product's price and stops do not move the menu's revision.
    refetchInterval: 30_000,
  });
  const problems = problemsOf(query.error);
  const quote = lines.length > 0 && !query.error ? query.data : undefined;
  return {
    /** It may still be the previous lines' price, until `isCurrent`. */
    quote,
    isCurrent: quote !== undefined && !query.isPlaceholderData,
    problems,
    failure: problems.length > 0 ? null : query.error,
    refetch: query.refetch,
  };
}
