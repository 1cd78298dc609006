import "./place.css";

import { useState } from "react";

import { useRestaurants } from "@/api/menu";
import { useSite } from "@/api/site";
import type { ListedRestaurant } from "@/api/types";
import { Logo } from "@/site/Logo";
import { Loaded } from "@/ui/Loaded";
import { useTitle } from "@/ui/Page";

import { DOOR, lineOf, PORTABLE_FIELDS, positionOf } from "./address";
import { AddressForm } from "./AddressForm";
import { Coverage } from "./Coverage";
import { RestaurantCard } from "./RestaurantCard";
import { useTexts } from "./texts";
import { lastRestaurant, useDestination } from "./useDestination";
import { useMove } from "./useMove";

const HOUSE_FIELDS = PORTABLE_FIELDS.filter(({ name }) => !DOOR.includes(name));

export function StartPage() {
  useTitle(useTexts()("whereTo"));
  return <Loaded query={useRestaurants()}>{(restaurants) => <Start restaurants={restaurants} />}</Loaded>;
}

function Start({ restaurants }: { restaurants: ListedRestaurant[] }) {
  const t = useTexts();
  const site = useSite();
  const from = lastRestaurant.useValue() ?? "";
  const { choose, isBusy, view } = useMove(from, "");
  // It becomes the guest's address only with a restaurant to deliver to it.
  const [address, setAddress] = useState(useDestination().address ?? {});
  const cities = [...new Set(restaurants.map(({ city }) => city))].sort((a, b) =>
    a === null || b === null ? +(a === null) - +(b === null) : a.localeCompare(b),
  );
  const named = cities.filter((name) => name !== null);
  const [city, setCity] = useState(
    restaurants.find(({ slug }) => slug === from)?.city ?? (named.length === 1 ? named[0] : undefined),
  );
  const isByHand = !positionOf(address) && lineOf(address) !== "";
  return (
    <>
      <div className="start">
        <div className="welcome">
          <h1>{site?.slogan ?? site?.name ?? t("home")}</h1>
          <p>{restaurants.length > 0 ? (site?.description ?? t("welcomeHint")) : t("noRestaurants")}</p>
          <Logo preset="card" />
        </div>
        {restaurants.length > 0 && (
          <section className="panel stack">
            <div className="row">
              <h2>{t("whereTo")}</h2>
              {named.length > 1 && (
                <select
                  aria-label={t("address.city")}
                  value={city ?? ""}
                  onChange={({ target }) => setCity(target.value || undefined)}
                >
                  <option value="">{t("anyCity")}</option>
                  {named.map((name) => (
                    <option key={name}>{name}</option>
                  ))}
                </select>
              )}
            </div>
            <AddressForm fields={HOUSE_FIELDS} address={address} city={city} onChange={setAddress} />
            {positionOf(address) && <Coverage address={address} choose={choose} isBusy={isBusy} />}
            {isByHand && <p className="muted">{t("byHandHint")}</p>}
            {view}
          </section>
        )}
      </div>
      {cities
        .filter((name) => !city || name === city || name === null)
        .map((name) => (
          <section key={name} className="city">
            <h2>
              {t(isByHand ? "deliverFrom" : "PICKUP")} <small>{name}</small>
            </h2>
            <ul className="restaurants">
              {restaurants
                .filter((restaurant) => restaurant.city === name)
                .map((restaurant) => (
                  <RestaurantCard
                    key={restaurant.slug}
                    restaurant={restaurant}
                    onChoose={() =>
                      choose(restaurant, isByHand ? { service: "COURIER", address } : { service: undefined })
                    }
                  />
                ))}
            </ul>
          </section>
        ))}
    </>
  );
}
