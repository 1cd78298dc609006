import { askQuote, bare } from "@/api/quote";
import type { Problem, Quote } from "@/api/types";
import type { CartLine } from "@/cart/useCart";

import { positionOf } from "./address";
import type { Destination } from "./useDestination";

/** `lines` are in the cart's order. Each has a price of one unit there, or a problem. */
export type CartThere = { lines: { price?: number; problem?: Problem }[]; quote?: Quote };

/** What a cart comes to in a restaurant, less the lines that cannot be ordered there. */
export async function priceAt(
  restaurant: string,
  lines: CartLine[],
  { service, address }: Destination,
  conditions: object,
): Promise<CartThere> {
  const ask = (asked: CartLine[]) =>
    askQuote({
      ...conditions,
      restaurant,
      lines: bare(asked),
      service,
      address: (service === "COURIER" && positionOf(address)) || undefined,
    });
  const { quote: whole, problems = [] } = await ask(lines);
  const problemOf = (line: CartLine) => problems.find((problem) => lines[problem.line] === line);
  const sold = lines.filter((line) => !problemOf(line));
  const quote = whole ?? (sold.length > 0 ? (await ask(sold)).quote : undefined);
  return {
    quote,
    lines: lines.map((line) => ({
      problem: problemOf(line),
      price: quote?.lines[sold.indexOf(line)]?.unit_total,
    })),
  };
}
