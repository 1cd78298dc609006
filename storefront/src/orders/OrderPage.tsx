import "./orders.css";

import { useLocation, useParams } from "react-router-dom";

import { useOrder } from "@/api/orders";
import type { Order } from "@/api/types";
import { LineSummary } from "@/cart/LineSummary";
import { SignedIn } from "@/guest/SignIn";
import { Sums } from "@/cart/Sums";
import { useFormats } from "@/i18n/formats";
import { useDueText } from "@/later/useDueText";
import { AwaitingPayment } from "@/payment/AwaitingPayment";
import { Money } from "@/payment/Money";
import { useAddressText } from "@/place/useAddressText";
import { DeadEnd } from "@/site/DeadEnds";
import { Loaded } from "@/ui/Loaded";
import { Notice, Refusal } from "@/ui/Notice";
import { Back, Page } from "@/ui/Page";
import { RestaurantPhone } from "@/ui/RestaurantPhone";
import { useWeights } from "@/weight/useWeights";
import { useWishFacts } from "@/wishes/useWishFacts";

import { Cancel } from "./Cancel";
import { Progress } from "./Progress";
import { useTexts } from "./texts";
import { useOrderAgain } from "./useOrderAgain";

export function OrderPage() {
  const id = Number(useParams().order);
  if (!Number.isSafeInteger(id)) return <DeadEnd why="notFound" />;
  return (
    <SignedIn>
      <Followed id={id} />
    </SignedIn>
  );
}

function Followed({ id }: { id: number }) {
  const t = useTexts();
  const query = useOrder(id);
  const wasPlacedEarlier = useLocation().state === "placed earlier";
  return (
    <Loaded query={query}>
      {(order) => (
        <Page
          title={t("order", { number: id })}
          back={<Back to={`/${order.restaurant}/account`}>{t("orders")}</Back>}
        >
          <div className="columns">
            <div className="stack">
              {wasPlacedEarlier && <Notice>{t("placedEarlier")}</Notice>}
              <Refusal error={query.error} />
              <KitchenTotal order={order} />
              {order.progress === "AWAITING_PAYMENT" ? (
                <AwaitingPayment order={order} />
              ) : (
                <Progress order={order} />
              )}
              <Money order={order} />
              <Cancel order={order} />
              <Details order={order} />
            </div>
            <Bill order={order} />
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function KitchenTotal({ order }: { order: Order }) {
  const t = useTexts();
  const { money } = useFormats();
  if (order.kitchen_total === null || order.kitchen_total === order.total) return null;
  if (order.progress === "CANCELLING" || order.progress === "CANCELLED") return null;
  const kitchen = money(order.kitchen_total, order.currency);
  return (
    <Notice>
      {order.total_differs
        ? t(order.payment_kind === "ONLINE" ? "paidTotalDiffers" : "totalDiffers", {
            kitchen,
            total: money(order.total, order.currency),
          })
        : t("kitchenTotal", { price: kitchen })}
      <RestaurantPhone phone={order.restaurant_phone} />
    </Notice>
  );
}

function Details({ order }: { order: Order }) {
  const t = useTexts();
  const { moment } = useFormats();
  const textOf = useAddressText();
  const due = useDueText(order.timezone);
  const facts = [
    [t("due"), order.due_at && due.whole(order.due_at)],
    [t("kitchenNumber"), order.kitchen_number],
    [
      t(order.service),
      order.address
        ? textOf(order.address)
        : [order.restaurant_name, order.restaurant_address].filter(Boolean).join(", "),
    ],
    [t(order.payment_kind === "ONLINE" ? "payment" : "paymentOnReceipt"), order.payment_name],
    ...useWishFacts(order),
    [t("comment"), order.comment],
    ["18+", order.is_adults_only ? t("showId") : null],
    [t("placed"), moment(order.placed_at)],
  ].filter(([, value]) => value);
  return (
    <dl className="panel facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
      {order.restaurant_phone && (
        <div>
          <dt>{t("restaurantPhone")}</dt>
          <dd>
            <RestaurantPhone phone={order.restaurant_phone} />
          </dd>
        </div>
      )}
    </dl>
  );
}

function Bill({ order }: { order: Order }) {
  const t = useTexts();
  const formats = useFormats();
  const money = (amount: number) => formats.money(amount, order.currency);
  const { amount } = useWeights();
  const orderAgain = useOrderAgain(order);
  return (
    <section className="panel stack">
      <h2>{t("yourOrder")}</h2>
      <ul className="lines">
        {order.lines.map((line, place) => (
          <li key={place}>
            <div className="about">
              <h3>
                {line.product_name}{" "}
                {line.unit ? amount(line.quantity, line.unit) : line.quantity > 1 && `×${line.quantity}`}
              </h3>
              <LineSummary line={line} />
              {line.comment && (
                <p className="muted">
                  <q>{line.comment}</q>
                </p>
              )}
            </div>
            <b>{money(line.total)}</b>
          </li>
        ))}
      </ul>
      <Sums
        of={order}
        currency={order.currency}
        delivery={order.service === "COURIER" ? { is_estimate: false } : null}
      />
      <p className="row total">
        {t("total")} <b>{money(order.total)}</b>
      </p>
      {order.is_safe_to_repeat && (
        <button className="button" onClick={orderAgain}>
          {t("orderAgain")}
        </button>
      )}
    </section>
  );
}
