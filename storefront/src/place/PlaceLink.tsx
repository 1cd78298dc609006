import { useEffect } from "react";
import { Link } from "react-router-dom";

import type { ListedRestaurant } from "@/api/types";
import { Icon } from "@/ui/Icon";

import { shortLineOf } from "./address";
import { useTexts } from "./texts";
import { lastRestaurant, useDestination } from "./useDestination";

/** The header's address, or the restaurant while there is none. It leads to where either is changed. */
export function PlaceLink({ restaurant: { slug, name, address: street } }: { restaurant: ListedRestaurant }) {
  const t = useTexts();
  const { service, address = {} } = useDestination();
  const house = service === "COURIER" && shortLineOf(address);
  useEffect(() => lastRestaurant.set(slug), [slug]);
  return (
    <Link className="place" to="/" title={t("changePlace")}>
      <Icon name="pin" />
      <div>
        <b>{house || name}</b>
        <span className="muted">{house ? t("fromRestaurant", { name }) : street}</span>
      </div>
    </Link>
  );
}
