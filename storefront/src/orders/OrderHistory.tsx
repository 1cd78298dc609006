import "./orders.css";

import { Link } from "react-router-dom";

import { useOrders } from "@/api/orders";
import type { Order } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { useDueText } from "@/later/useDueText";
import { Loaded } from "@/ui/Loaded";

import { useProgressText } from "./Progress";
import { useTexts } from "./texts";

function Due({ order }: { order: Order }) {
  const { whole } = useDueText(order.timezone);
  return order.due_at && ` · ${whole(order.due_at)}`;
}

export function OrderHistory() {
  const t = useTexts();
  const { money, moment } = useFormats();
  const progressOf = useProgressText();
  const query = useOrders();
  return (
    <section className="panel stack">
      <h2>{t("orders")}</h2>
      <Loaded query={query}>
        {(orders) =>
          orders.length === 0 ? (
            <p className="muted">{t("noOrders")}</p>
          ) : (
            <ul className="history">
              {orders.map((order) => (
                <li key={order.id}>
                  <Link to={`/${order.restaurant}/orders/${order.id}`}>
                    <b>{t("order", { number: order.id })}</b>
                    <b>{money(order.total, order.currency)}</b>
                    <span className="muted">
                      {moment(order.placed_at)} ·{" "}
                      {[order.restaurant_name, order.restaurant_address].filter(Boolean).join(", ")}
                      <br />
                      {order.lines.map((line) => line.product_name).join(", ")}
                    </span>
                    <span className="status" data-status={order.progress}>
                      {progressOf(order)}
                      {order.is_followed && <Due order={order} />}
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <button className="button quiet" onClick={() => query.fetchNextPage()}>
          {t("earlier")}
        </button>
      )}
    </section>
  );
}
