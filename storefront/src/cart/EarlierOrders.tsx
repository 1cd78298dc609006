import { Link } from "react-router-dom";

import type { Order } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { useProgressText } from "@/orders/Progress";
import { Notice } from "@/ui/Notice";

import { useTexts } from "./texts";
import { useCart } from "./useCart";

/** Warns of what ordering this cart might double. `orders` are those of `useEarlierOrders`. */
export function EarlierOrders({ orders = [] }: { orders: Order[] | undefined }) {
  const t = useTexts();
  const { moment } = useFormats();
  const progressOf = useProgressText();
  const cart = useCart();
  const own = orders.find((order) => order.idempotency_key === cart.key);
  return (
    <>
      {cart.isUnanswered && !own && <Notice>{t("noAnswer")}</Notice>}
      {orders.map((order) => (
        <Notice key={order.id}>
          {t(order === own ? "cartWasSent" : "orderUnderWay", {
            number: order.id,
            moment: moment(order.placed_at),
            names: order.lines.map((line) => line.product_name).join(", "),
            progress: progressOf(order),
          })}
          <Link
            className="link"
            to={`/${order.restaurant}/orders/${order.id}`}
            onClick={() => order === own && cart.spend(order.lines)}
          >
            {t("seeOrder")}
          </Link>
        </Notice>
      ))}
    </>
  );
}
