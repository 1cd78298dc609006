import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { language } from "@/i18n/language";
import { preview } from "@/preview/host";

import { useMoment } from "./dueAt";
import { ApiError, http } from "./http";
import { useMenu, useRestaurantSlug } from "./menu";
import { asGuest, useIsSignedIn } from "./session";
import type { Choice, Line, Problem, Quote } from "./types";

const bareChoices = (options: Choice[]) =>
  options.map(({ option_id, group_id, quantity }) => ({ option_id, group_id, quantity }));

/** Ids and quantities, which are all that the API reads. */
export const bare = (lines: Line[]): Line[] =>
  lines.map(({ variant_id, quantity, options, second_half: half, set_id, slot }) => ({
    variant_id,
    quantity,
    set_id,
    slot,
    options: bareChoices(options),
    second_half: half && { variant_id: half.variant_id, options: bareChoices(half.options) },
  }));

/** Problems are an answer too, so that they stay on the page, with their buttons, while it asks again. */
export async function askQuote(
  body: object,
  isPersonal = false,
): Promise<{ asked: string; quote?: Quote; problems?: Problem[] }> {
  const asked = JSON.stringify(body);
  try {
    const request = { body, isWorded: true };
    const quote = isPersonal ? asGuest<Quote>("rpc/quote", request) : http<Quote>("/api/v1/quote", request);
    return { asked, quote: await quote };
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "INVALID_CART")) throw error;
    return { asked, problems: error.details as Problem[] };
  }
}

/**
 * The price of some lines, or their problems. Asked again whenever the menu changes.
 * `isPartial` says that they are not the whole cart, and `conditions` are the quote's other arguments.
 */
export function useQuote(lines: Line[], { isPartial = false, conditions = {} } = {}) {
  const body = {
    restaurant: useRestaurantSlug(),
    lines: bare(lines),
    is_partial: isPartial || undefined,
    ...useMoment(),
    ...conditions,
  };
  // Some promotions depend on who the guest is.
  const isPersonal = useIsSignedIn() && !isPartial && !preview;
  const menu = useMenu();
  const query = useQuery({
    queryKey: ["quote", body, menu.data?.revision, isPersonal, language.useValue()],
    queryFn: () => askQuote(body, isPersonal),
    enabled: lines.length > 0 && !menu.isPending,
    placeholderData: keepPreviousData,
    gcTime: 0,
    // A secret product's price and stops do not move the menu's revision.
    refetchInterval: 30_000,
  });
  const answer = lines.length > 0 && !query.error ? query.data : undefined;
  const quote = answer?.quote;
  return {
    /** It may still be the previous lines' price, until `isCurrent`. */
    quote,
    isCurrent: quote !== undefined && !query.isPlaceholderData,
    problems: (answer?.asked === JSON.stringify(body) && answer.problems) || [],
    failure: query.error,
    refetch: query.refetch,
    /** Asks once, with other arguments. */
    askWith: (changes: object) => askQuote({ ...body, ...changes }, isPersonal),
  };
}
