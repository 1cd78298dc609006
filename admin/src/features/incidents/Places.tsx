import { Button } from "antd";
import { useState } from "react";
import { Link } from "react-router-dom";

import { eq, matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, usePage } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { HideProduct, ShowProduct } from "@/shared/availability/HideProduct";
import { usePickerSearch } from "@/shared/lists/usePickerSearch";
import { ActionButton } from "@/ui/ActionButton";
import { SearchInput } from "@/ui/Filters";
import { Loaded } from "@/ui/Loaded";

import { useKinds } from "./kinds";
import { useTexts } from "./texts";
import type { Incident, Place } from "./types";

const PAGE_SIZE = 10;

/** What the incident does to guests in each of its restaurants, with "stop selling here now". */
export function Places({ incident }: { incident: Incident }) {
  const t = useTexts();
  const kinds = useKinds();
  const format = useFormats();
  const me = useMe();
  const { text, search, range, pager } = usePickerSearch(PAGE_SIZE);
  const [hidingIn, setHidingIn] = useState<number | null>(null);
  const places = usePage<Place>(
    "incident_restaurants",
    {
      incident_id: eq(incident.id),
      or: matches(text, "restaurant"),
      order: "cleared_at.nullsfirst,restaurant,restaurant_id",
      ...range,
    },
    { poll: 15_000 },
  );
  const productId = incident.product_id;

  function effect(place: Place) {
    let code = place.effect;
    if (code === "OVER" && place.is_hidden) code = "STILL_HIDDEN";
    if (code === "OFF_SALE" && place.type === "ORDER_REJECTED" && place.back_on_sale_at) code = "REFUSED";
    return kinds(`effect_${code}` as "effect_NONE", {
      price: format.money(place.price, place.currency),
      old: format.money(place.old_price, place.currency),
      until: format.dateTime(place.off_sale_at),
      back: format.dateTime(place.back_on_sale_at),
    });
  }
  function action(place: Place) {
    if (!me.may("availability.write")) return null;
    if (place.type === "ORDER_REJECTED" && place.effect === "OFF_SALE") {
      const target = { incident_id: incident.id, restaurant_id: place.restaurant_id };
      return (
        <ActionButton size="small" run={() => change("restore_refused_item", target)} done={t("putBackDone")}>
          {t("putBack")}
        </ActionButton>
      );
    }
    if (!productId) return null;
    if (place.is_hidden_by_own_office || (place.is_hidden && me.isHeadOffice))
      return <ShowProduct size="small" productId={productId} restaurantId={place.restaurant_id} />;
    return (
      ["LAST_GOOD", "NEW_PRICE", "STAND_IN", "OWN_TEXT"].includes(place.effect) && (
        <Button size="small" danger onClick={() => setHidingIn(place.restaurant_id)}>
          {t("stopSelling")}
        </Button>
      )
    );
  }

  return (
    <section>
      <h2>{t("forGuests")}</h2>
      {(text || (places.data?.total ?? 0) > PAGE_SIZE) && (
        <div className="row">
          <SearchInput label={t("restaurant")} value={text} onChange={search} />
        </div>
      )}
      <Loaded query={places}>
        {({ rows, total }) => (
          <>
            {!total && <span className="muted">{t("nothingFound")}</span>}
            <ul className="incident-places">
              {rows.map((place) => (
                <li key={place.restaurant_id} className="row">
                  <div className="incident-cell">
                    <strong>{place.restaurant}</strong>
                    <span className="muted">{effect(place)}</span>
                    {place.later_incident_id && (
                      <Link to={`/incidents?id=${place.later_incident_id}`}>{kinds("toLater")}</Link>
                    )}
                  </div>
                  {action(place)}
                </li>
              ))}
            </ul>
            {pager(total)}
          </>
        )}
      </Loaded>
      {hidingIn && productId && (
        <HideProduct
          productId={productId}
          productName={incident.product ?? incident.subject}
          restaurantId={hidingIn}
          onClose={() => setHidingIn(null)}
        />
      )}
    </section>
  );
}
