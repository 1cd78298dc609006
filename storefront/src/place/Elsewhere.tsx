import "./place.css";

import { Link } from "react-router-dom";

import { useDeliveries } from "@/api/addresses";
import { useRestaurant } from "@/api/menu";
import type { Priced } from "@/cart/useCartQuote";
import { Notice } from "@/ui/Notice";

import { positionOf } from "./address";
import { Coverage } from "./Coverage";
import { useTexts } from "./texts";
import { useDestination } from "./useDestination";
import { useMove } from "./useMove";

export const isOutsideZone = ({ failure }: Priced) => failure?.code === "OUTSIDE_ZONE";

type Props = { priced: Priced; page: "/cart" | "/checkout" };

/** The ways on, when the cart's restaurant does not deliver to the guest's address. */
export function Elsewhere({ priced, page }: Props) {
  const t = useTexts();
  const restaurant = useRestaurant();
  const { address = {} } = useDestination();
  const { choose, isBusy, view } = useMove(restaurant?.slug ?? "", page);
  const position = isOutsideZone(priced) ? positionOf(address) : null;
  const others = useDeliveries(position).data;
  if (!restaurant || !isOutsideZone(priced)) return null;
  return (
    <>
      {others?.length !== 0 && (
        <Notice tone="bad">
          {t("notFromHere", { name: restaurant.name })}
          {page === "/cart" && (
            <Link className="link" to="/">
              {t("changeAddress")}
            </Link>
          )}
        </Notice>
      )}
      {position && <Coverage address={address} choose={choose} isBusy={isBusy} />}
      {view}
    </>
  );
}
