import { useRestaurantSlug } from "@/api/menu";
import type { Half, NamedLine, Quote, SoldBy } from "@/api/types";
import { randomId } from "@/lib/randomId";
import { stored } from "@/lib/stored";
import { exactly } from "@/weight/quantities";

/**
 * `agreed_price` is what one unit, with its options, cost when the guest last saw and took it.
 * `sold_by` serves a secret product, which the menu lacks.
 */
export type CartLine = NamedLine & { agreed_price?: number; sold_by?: SoldBy };

/**
 * `key` is the idempotency key of the order that this cart will become. It lasts until that order is
 * known to be placed, so a double tap, a retry, a reload and a second tab all make one order.
 * `isUnanswered` says that the order was sent, and no answer has come.
 */
type Cart = { key: string; lines: CartLine[]; isUnanswered?: boolean };

/** One for each restaurant, as menus differ. */
const carts = stored<[restaurant: string, Cart][]>("carts", []);

const spell = ({ variant_id, options }: Half) =>
  [variant_id, ...options.map((o) => `${o.group_id}/${o.option_id}/${o.quantity}`).sort()].join();

export const identity = (line: NamedLine) =>
  [spell(line), line.second_half && spell(line.second_half), line.set_id, line.slot].join("|");

function merged(lines: CartLine[]) {
  const same = new Map<string, CartLine>();
  for (const line of lines) {
    const earlier = same.get(identity(line));
    same.set(identity(line), {
      ...line,
      ...earlier,
      quantity: exactly(line.quantity + (earlier?.quantity ?? 0)),
    });
  }
  return [...same.values()].filter((line) => line.quantity > 0);
}

function updateCart(restaurant: string, change: (cart: Cart) => Partial<Cart>) {
  const all = new Map(carts.get());
  const cart = all.get(restaurant) ?? { key: randomId(), lines: [] };
  const changed = { ...cart, ...change(cart) };
  all.set(restaurant, { ...changed, lines: merged(changed.lines) });
  carts.set([...all].filter(([, { lines }]) => lines.length > 0));
}

/** After a restaurant's slug has changed, or to another restaurant at the prices that the guest has agreed to. */
export function moveCarts(
  formerSlugs: string[],
  slug: string,
  priceOf = (line: CartLine) => line.agreed_price,
) {
  for (const former of formerSlugs) {
    const old = new Map(carts.get()).get(former);
    if (!old) continue;
    updateCart(former, () => ({ lines: [] }));
    const moved = old.lines.map((line) => ({ ...line, agreed_price: priceOf(line) }));
    updateCart(slug, ({ lines }) => ({ ...old, lines: [...moved, ...lines] }));
  }
}

export function useCart(of?: string) {
  const current = useRestaurantSlug();
  const restaurant = of ?? current;
  const cart = new Map(carts.useValue()).get(restaurant);
  const update = (change: (cart: Cart) => Partial<Cart>) => updateCart(restaurant, change);

  /** `choose` is given a line's quoted price and its agreed one. */
  function agree(quote: Quote, choose: (quoted: number, agreed: number) => number) {
    const prices = new Map(
      cart?.lines.map((line, place) => [identity(line), quote.lines[place]?.unit_total]),
    );
    update(({ lines }) => ({
      lines: lines.map((line) => {
        const quoted = prices.get(identity(line));
        if (quoted === undefined) return line;
        return { ...line, agreed_price: choose(quoted, line.agreed_price ?? quoted) };
      }),
    }));
  }

  return {
    key: cart?.key ?? "",
    lines: cart?.lines ?? [],
    isUnanswered: cart?.isUnanswered ?? false,
    /** Units of a product, over all its lines. */
    countOf: (productId: number) =>
      cart?.lines.reduce((sum, line) => sum + (line.product_id === productId ? line.quantity : 0), 0) ?? 0,
    add: (added: CartLine[]) => update(({ lines }) => ({ lines: [...lines, ...added] })),
    /** A quantity of 0 removes the line. */
    change: (line: NamedLine, changes: Partial<NamedLine>) =>
      update(({ lines }) => ({
        lines: lines.map((other) => (identity(other) === identity(line) ? { ...other, ...changes } : other)),
      })),
    /** The guest has been shown this quote: its first and its lower prices are agreed. */
    notePrices: (quote: Quote) => agree(quote, Math.min),
    acceptPrices: (quote: Quote) => agree(quote, (quoted) => quoted),
    setUnanswered: (isUnanswered: boolean) => update(() => ({ isUnanswered })),
    /** After an order: takes out what it holds, and keeps what was added meanwhile. */
    spend: (ordered: NamedLine[]) =>
      update(({ lines }) => ({
        key: randomId(),
        isUnanswered: false,
        lines: [...lines, ...ordered.map((line) => ({ ...line, quantity: -line.quantity }))],
      })),
  };
}
