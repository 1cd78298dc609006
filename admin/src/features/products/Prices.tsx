import { Button } from "antd";
import { useState } from "react";

import { eq, matches } from "@/api/filters";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { WhyNotDialog } from "@/shared/availability/WhyNotDialog";
import { Blank } from "@/ui/Blank";
import { SearchFilter } from "@/ui/Filters";
import { ACTIONS, ListTable, type Column } from "@/ui/ListTable";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import { useVariantChoices } from "./choices";
import { useTexts } from "./texts";
import type { Product } from "./types";

type Price = {
  variant_id: number;
  price: number;
  state: "OK" | "INVALID" | "MISSING";
  is_hidden_in_iiko: boolean;
  off_sale_at: string | null;
};
type Place = Row<"product_prices", "restaurant_id" | "restaurant", { prices: Price[] }>;

export function Prices({ product }: { product: Product }) {
  const t = useTexts();
  const format = useFormats();
  const [url] = useUrlState();
  const [asked, setAsked] = useState<Place | null>(null);

  function cell(place: Place, variantId: number) {
    const price = place.prices.find(({ variant_id }) => variant_id === variantId);
    if (!price) return <span className="muted nowrap">{t("notInMenu")}</span>;
    return (
      <div className="dish-state">
        <span className="figure">{format.money(price.price, place.currency)}</span>
        {price.state !== "OK" && (
          <Status tone={price.state === "MISSING" ? "bad" : "warn"}>{t(price.state)}</Status>
        )}
        {price.is_hidden_in_iiko && <Status>{t("hiddenInIiko")}</Status>}
        {price.off_sale_at && (
          <small className="muted">{t("offSaleAt", { at: format.dateTime(price.off_sale_at) })}</small>
        )}
      </div>
    );
  }
  const columns: Column<Place>[] = [
    {
      title: t("restaurant"),
      sortBy: "restaurant",
      render: (_, place) => (
        <div className="row">
          {place.restaurant}
          {place.status === "DISABLED" && <Status>{t("restaurantOff")}</Status>}
          {place.is_hidden && <Status tone="warn">{t("hiddenHere")}</Status>}
        </div>
      ),
    },
    ...(useVariantChoices(product.id) ?? []).map(({ value, label }): Column<Place> => ({
      title: label,
      align: "end",
      render: (_, place) => cell(place, value),
    })),
    {
      ...ACTIONS,
      render: (_, place) => (
        <Button size="small" onClick={() => setAsked(place)}>
          {t("availability")}
        </Button>
      ),
    },
  ];

  return (
    <Section title={t("pricesTitle")} lead={t("pricesLead")}>
      {/* Enter in the search box must not save the product, whose form this is inside. */}
      <div
        onKeyDown={(event) => event.key === "Enter" && isSearchBox(event.target) && event.preventDefault()}
      >
        <ListTable<Place>
          source="product_prices"
          query={{
            product_id: eq(product.id),
            or: matches(url.q, "restaurant"),
            order: "restaurant,restaurant_id",
          }}
          columns={columns}
          rowKey={(place) => place.restaurant_id}
          filters={<SearchFilter label={t("searchRestaurants")} />}
          isFiltered={!!url.q}
          empty={<Blank title={t("noRestaurants")} />}
        />
      </div>
      {asked && (
        <WhyNotDialog
          productId={product.id}
          productName={product.name}
          restaurantId={asked.restaurant_id}
          restaurantName={asked.restaurant}
          onClose={() => setAsked(null)}
        />
      )}
    </Section>
  );
}

const isSearchBox = (target: EventTarget) => target instanceof HTMLInputElement && target.type === "search";
