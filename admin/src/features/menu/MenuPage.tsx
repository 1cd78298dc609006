import { ReadOutlined, ShopOutlined } from "@ant-design/icons";
import { useState } from "react";

import { holds, matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRows } from "@/api/queries";
import { WhyNotDialog } from "@/shared/availability/WhyNotDialog";
import { RestaurantSelect } from "@/shared/restaurants/RestaurantSelect";
import { useRestaurants, type Restaurant } from "@/shared/restaurants/useRestaurants";
import { Blank } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ListTable } from "@/ui/ListTable";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import "./menu.css";
import { MenuLine, type Offer } from "./MenuLine";
import { useTexts } from "./texts";

const ONLY = { onSale: "is_on_sale.is.true", heldBack: "is_held_back.is.true", hidden: "is_hidden.is.true" };

function Menu({ restaurant }: { restaurant: Restaurant }) {
  const t = useTexts();
  const [url] = useUrlState();
  const [opened, setOpened] = useState<Offer | null>(null);
  const args = { restaurant_id: restaurant.id };
  const placed = useRows<Offer>("restaurant_menu", { select: "categories" }, { args }).data;
  const categories = placed && [...new Set(placed.flatMap((row) => row.categories))].sort();
  const only = Object.entries(ONLY).find(([name]) => name === url.only)?.[1];
  const filters = { or: matches(url.q, "name"), categories: holds(url.category), and: only && `(${only})` };
  return (
    <>
      <ListTable<Offer>
        source="restaurant_menu"
        options={{ args, poll: 30_000 }}
        query={{ ...filters, order: "name,product_id" }}
        pageSize={30}
        showHeader={false}
        columns={[
          {
            render: (_, row) => (
              <MenuLine offer={row} currency={restaurant.currency} onOpen={() => setOpened(row)} />
            ),
          },
        ]}
        rowKey={(row) => row.product_id}
        isFiltered={Object.values(filters).some(Boolean)}
        filters={
          <>
            <SearchFilter label={t("search")} />
            <SelectFilter
              name="category"
              label={t("category")}
              options={categories?.map((value) => ({ value, label: value }))}
            />
            <SelectFilter name="only" label={t("only")} options={t.options(Object.keys(ONLY))} />
          </>
        }
        empty={<Blank title={t("empty")} text={t("emptyText")} icon={<ReadOutlined />} />}
      />
      {opened && (
        <WhyNotDialog
          productId={opened.product_id}
          productName={opened.name}
          restaurantId={restaurant.id}
          restaurantName={restaurant.name}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}

export default function MenuPage() {
  const t = useTexts();
  const [url, setUrl] = useUrlState();
  const maySeeRestaurants = useMe().may("restaurant.read");
  const restaurants = useRestaurants();
  const all = restaurants.data ?? [];
  const restaurant =
    all.find(({ id }) => `${id}` === url.restaurant) ?? all.find((row) => row.is_public) ?? all[0];
  const none = <Blank title={t("noRestaurant")} text={t("noRestaurantText")} icon={<ShopOutlined />} />;
  return (
    <Page
      isNarrow
      title={t("title")}
      lead={t("lead")}
      actions={
        all.length > 1 && (
          <RestaurantSelect value={restaurant?.id} onChange={(id) => setUrl({ restaurant: id })} />
        )
      }
    >
      {maySeeRestaurants ? (
        <Loaded query={restaurants}>
          {() => (restaurant ? <Menu key={restaurant.id} restaurant={restaurant} /> : none)}
        </Loaded>
      ) : (
        <Blank title={t("mayNotSee")} icon={<ShopOutlined />} />
      )}
    </Page>
  );
}
