import "./place.css";

import { Link } from "react-router-dom";

import { useRestaurant } from "@/api/menu";
import { Icon } from "@/ui/Icon";

import { useTexts } from "./texts";

export function PickupPlace() {
  const t = useTexts();
  const restaurant = useRestaurant();
  if (!restaurant) return null;
  return (
    <div className="chosen-address">
      <Icon name="pin" />
      <div>
        <b>{restaurant.name}</b>
        <p className="muted">{restaurant.address}</p>
      </div>
      <Link className="link" to="/" title={t("changePlace")}>
        {t("change")}
      </Link>
    </div>
  );
}
