import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router-dom";

import type { ListedRestaurant } from "@/api/types";
import { identity, moveCarts, useCart } from "@/cart/useCart";
import { useDraftConditions } from "@/cart/useDraftConditions";
import { Refusal } from "@/ui/Notice";

import { MoveQuestion, type Move } from "./MoveQuestion";
import { priceAt } from "./priceAt";
import { changeDestination, useDestination, type Destination } from "./useDestination";

export type Choose = (restaurant: ListedRestaurant, destination: Destination) => void;

/**
 * Takes the guest and their cart from one restaurant to `page` of another. If that changes the cart, `view`
 * first shows how.
 */
export function useMove(from: string, page: "" | "/cart" | "/checkout") {
  const navigate = useNavigate();
  const now = useDestination();
  const { lines } = useCart(from);
  const conditions = useDraftConditions();

  function go({
    restaurant: { slug },
    destination,
    after,
  }: Pick<Move, "restaurant" | "destination"> & Partial<Move>) {
    const prices = new Map(lines.map((line, place) => [identity(line), after?.lines[place]?.price]));
    if (slug !== from) moveCarts([from], slug, (line) => prices.get(identity(line)));
    changeDestination(destination);
    navigate(`/${slug}${after?.lines.some(({ problem }) => problem) ? "/cart" : page}`);
  }

  const comparison = useMutation({
    async mutationFn({ restaurant, destination }: Pick<Move, "restaurant" | "destination">): Promise<Move> {
      const [before, after] = await Promise.all([
        // The old restaurant may have closed, or may never have delivered to that address.
        priceAt(from, lines, now, conditions).catch(() => undefined),
        priceAt(restaurant.slug, lines, destination, conditions),
      ]);
      const changes = lines
        .map((line, place) => ({
          line,
          was: line.agreed_price ?? before?.lines[place]?.price,
          ...after.lines[place],
        }))
        .filter(({ was, price, problem }) => problem ?? was !== price);
      return { restaurant, destination, before, after, changes };
    },
  });

  const choose: Choose = (restaurant, destination) => {
    if (lines.length === 0 || restaurant.slug === from) return go({ restaurant, destination });
    comparison.mutate({ restaurant, destination }, { onSuccess: (move) => isSame(move) && go(move) });
  };

  const move = comparison.data;
  return {
    choose,
    isBusy: comparison.isPending,
    view: (
      <>
        <Refusal error={comparison.error} />
        {move && !isSame(move) && (
          <MoveQuestion
            move={move}
            onAccept={() => {
              comparison.reset();
              go(move);
            }}
            onCancel={comparison.reset}
          />
        )}
      </>
    ),
  };
}

const isSame = ({ changes, before, after }: Move) =>
  changes.length === 0 && before?.quote?.total === after.quote?.total;
