import { ExportOutlined } from "@ant-design/icons";
import { Button } from "antd";

import { useMe } from "@/api/me";
import { WhyNotOnSite } from "@/shared/availability/WhyNotOnSite";
import { RestaurantSelect } from "@/shared/restaurants/RestaurantSelect";
import { useRestaurants } from "@/shared/restaurants/useRestaurants";
import { Section } from "@/ui/Section";
import { useUrlState } from "@/ui/useUrlState";

import { useTexts } from "./texts";
import type { Product } from "./types";

/** The one in the address, or else the first that is open. */
function useChosenRestaurant() {
  const [url] = useUrlState();
  const restaurants = useRestaurants().data;
  return (
    restaurants?.find(({ id }) => String(id) === url.restaurant) ??
    restaurants?.find(({ is_public }) => is_public) ??
    restaurants?.[0]
  );
}

export function SiteLink({ product }: { product: Product }) {
  const t = useTexts();
  const restaurant = useChosenRestaurant();
  const { onSite } = useMe();
  if (product.status !== "PUBLISHED" || !restaurant?.is_public) return null;
  return (
    <Button
      href={onSite(`/${restaurant.slug}/product/${product.slug}`)}
      target="_blank"
      icon={<ExportOutlined aria-hidden />}
    >
      {t("viewOnSite")}
    </Button>
  );
}

export function OnSite({ product }: { product: Product }) {
  const t = useTexts();
  const [, setUrl] = useUrlState();
  const restaurant = useChosenRestaurant();
  if (!restaurant) return null;
  return (
    <Section title={t("onSite")}>
      <div className="stack">
        <RestaurantSelect
          className=""
          value={restaurant.id}
          onChange={(id) => setUrl({ restaurant: id }, { keepsPage: true, replace: true })}
        />
        <WhyNotOnSite productId={product.id} productName={product.name} restaurantId={restaurant.id} />
      </div>
    </Section>
  );
}
