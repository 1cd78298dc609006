import { useRestaurantSlug } from "@/api/menu";
import type { NamedLine } from "@/api/orders";
import { randomId } from "@/lib/randomId";
import { stored } from "@/lib/stored";

/**
 * `key` is the idempotency key of the order that this cart will become. It lasts until that order is
 * known to be placed, so a double tap, a retry, a reload and a second tab all make one order.
 */
type Cart = { key: string; lines: NamedLine[] };

/** One for each restaurant, as menus differ. No price is kept: the quote gives them. */
const carts = stored<[restaurant: string, Cart][]>("carts", []);

export const identity = ({ variant_id, options }: NamedLine) =>
  [variant_id, ...options.map((o) => `${o.group_id}/${o.option_id}/${o.quantity}`).sort()].join();

function merged(lines: NamedLine[]) {
  const same = new Map<string, NamedLine>();
  for (const line of lines) {
    same.set(identity(line), {
      ...line,
      quantity: line.quantity + (same.get(identity(line))?.quantity ?? 0),
    });
  }
  return [...same.values()].filter((line) => line.quantity > 0);
}

export function useCart(of?: string) {
  const current = useRestaurantSlug();
  const restaurant = of ?? current;
  const cart = new Map(carts.useValue()).get(restaurant);

  function update(change: (cart: Cart) => Cart) {
    const all = new Map(carts.get());
    const changed = change(all.get(restaurant) ?? { key: randomId(), lines: [] });
    all.set(restaurant, { ...changed, lines: merged(changed.lines) });
    carts.set([...all].filter(([, { lines }]) => lines.length > 0));
  }

  return {
    key: cart?.key ?? "",
    lines: cart?.lines ?? [],
    /** Units of a product, over all its lines. */
    countOf: (productId: number) =>
      cart?.lines.reduce((sum, line) => sum + (line.product_id === productId ? line.quantity : 0), 0) ?? 0,
    add: (added: NamedLine[]) => update(({ key, lines }) => ({ key, lines: [...lines, ...added] })),
    /** A quantity of 0 removes the line. */
    change: (line: NamedLine, changes: Partial<NamedLine>) =>
      update(({ key, lines }) => ({
        key,
        lines: lines.map((other) => (identity(other) === identity(line) ? { ...other, ...changes } : other)),
      })),
    /** After an order: takes out its lines, and keeps any that were added meanwhile. */
    spend: (ordered: NamedLine[]) =>
      update(({ lines }) => ({
        key: randomId(),
        lines: lines.filter((line) => !ordered.map(identity).includes(identity(line))),
      })),
  };
}
