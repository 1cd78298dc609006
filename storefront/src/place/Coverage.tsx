import { useDeliveries, usePickups } from "@/api/addresses";
import { useRestaurants } from "@/api/menu";
import type { Address, Delivery, ListedRestaurant } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Notice, Refusal } from "@/ui/Notice";

import { positionOf } from "./address";
import { RestaurantCard } from "./RestaurantCard";
import { useTexts } from "./texts";
import type { Choose } from "./useMove";

type Props = { address: Address; choose: Choose; isBusy: boolean };

/** Who delivers to an address that has a position, or where to pick up if nobody does. */
export function Coverage({ address, choose, isBusy }: Props) {
  const t = useTexts();
  const { data, error, refetch } = useDeliveries(positionOf(address));
  const restaurants = useRestaurants().data;
  if (!data || !restaurants)
    return error ? (
      <Refusal error={error} onRetry={refetch} />
    ) : (
      <p className="muted" aria-busy>
        {t("loading")}
      </p>
    );
  const [best] = data;
  const restaurant = restaurants.find(({ slug }) => slug === best?.restaurant);
  if (!best || !restaurant) return <NearestPickups address={address} choose={choose} />;
  return (
    <>
      <Terms delivery={best} restaurant={restaurant} />
      <button
        type="button"
        className="button"
        disabled={isBusy}
        aria-busy={isBusy}
        onClick={() => choose(restaurant, { service: "COURIER", address })}
      >
        {t("deliverHere")}
      </button>
    </>
  );
}

function Terms({ delivery, restaurant }: { delivery: Delivery; restaurant: ListedRestaurant }) {
  const t = useTexts();
  const { money } = useFormats();
  const { fee, min_total, minutes, is_open, cheaper } = delivery;
  const all: [string, string | number | false | null][] = [
    [t("fee"), fee ? money(fee, restaurant.currency) : t("noFee")],
    [t("minimum"), min_total && money(min_total, restaurant.currency)],
    [t("time"), is_open && minutes && t("inMinutes", { count: minutes })],
  ];
  const figures = all.filter(([, value]) => value);
  return (
    <div className="coverage" role="status">
      <h3>{t("deliveredBy", { name: restaurant.name })}</h3>
      <p className="muted">{restaurant.address}</p>
      <dl>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {cheaper && (
        <p className="muted">
          {t(cheaper.fee ? "cheaperFrom" : "freeFrom", {
            fee: money(cheaper.fee, restaurant.currency),
            total: money(cheaper.min_total, restaurant.currency),
          })}
        </p>
      )}
      {!is_open && <p>{t("notNow")}</p>}
    </div>
  );
}

function NearestPickups({ address, choose }: Omit<Props, "isBusy">) {
  const t = useTexts();
  const { distance } = useFormats();
  const restaurants = useRestaurants().data ?? [];
  const { data: pickups = [], error, refetch } = usePickups(positionOf(address));
  const nearest = pickups.slice(0, 3).flatMap((pickup) => {
    const restaurant = restaurants.find(({ slug }) => slug === pickup.restaurant);
    return restaurant ? [{ ...pickup, restaurant }] : [];
  });
  const unmapped = nearest.find(({ may_deliver }) => may_deliver)?.restaurant;
  return (
    <>
      {unmapped ? (
        <Notice>
          {t("mayDeliver", { name: unmapped.name })}
          <button
            type="button"
            className="link"
            onClick={() => choose(unmapped, { service: "COURIER", address })}
          >
            {t("tryDelivery")}
          </button>
        </Notice>
      ) : (
        <Notice>{t("nobodyDelivers")}</Notice>
      )}
      <Refusal error={error} onRetry={refetch} />
      {nearest.length > 0 && <h3>{t("nearestPickups")}</h3>}
      <ul className="restaurants nearest" aria-label={t("nearestPickups")}>
        {nearest.map(({ restaurant, meters, is_open }) => (
          <RestaurantCard
            key={restaurant.slug}
            restaurant={restaurant}
            note={[distance(meters), !is_open && t("closedNow")].filter(Boolean).join(" · ")}
            onChoose={() => choose(restaurant, { service: "PICKUP" })}
          />
        ))}
      </ul>
    </>
  );
}
