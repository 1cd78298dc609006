import { Checkbox, Radio } from "antd";

import { useAnswer } from "@/api/queries";
import { RestaurantSelect } from "@/shared/restaurants/RestaurantSelect";
import { useRestaurants } from "@/shared/restaurants/useRestaurants";
import { Blank } from "@/ui/Blank";
import { SelectFilter } from "@/ui/Filters";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import { useCategories } from "../category";
import { CategoryTabs } from "../CategoryTabs";
import { useTexts } from "../texts";
import { flatten } from "../tree/arrange";
import type { Menu } from "./answer";
import { SiteFrame } from "./SiteFrame";

export default function PreviewPage() {
  const t = useTexts();
  const [url, setUrl] = useUrlState();
  const restaurants = useRestaurants();
  const categories = useCategories().data;
  const first = restaurants.data?.find(({ status }) => status === "ACTIVE") ?? restaurants.data?.[0];
  const restaurantId = Number(url.restaurant) || first?.id;
  const device = (url.phone ? url.phone === "true" : innerWidth < 768) ? "phone" : "desktop";
  const asked = { restaurant_id: restaurantId ?? 0, with_drafts: !!url.drafts };
  const query = useAnswer<"preview_menu", Menu>("preview_menu", asked, {
    enabled: !!restaurantId,
    poll: 15_000,
  });

  function draw(menu: Menu) {
    const category = menu.categories.find(({ id }) => id === Number(url.category));
    if (url.category && !category) return <Blank title={t("notShown")} text={t("notShownText")} />;
    return (
      <SiteFrame
        key={JSON.stringify(asked)}
        subject={{ ...asked, menu }}
        address={`/${menu.restaurant.slug}${category ? `#${category.slug}` : ""}`}
        device={device}
      />
    );
  }
  return (
    <Page title={t("title")} lead={t("previewLead")}>
      <CategoryTabs />
      <div className="list">
        <div className="row">
          <RestaurantSelect value={restaurantId} onChange={(restaurant) => setUrl({ restaurant })} />
          <SelectFilter
            name="category"
            label={t("category")}
            options={categories && flatten(categories).map(({ id, name }) => ({ value: id, label: name }))}
          />
          <Checkbox
            style={{ flex: "1 0 auto" }}
            checked={!!url.drafts}
            onChange={(event) => setUrl({ drafts: event.target.checked })}
          >
            {t("withDrafts")}
          </Checkbox>
          <Radio.Group
            name="device"
            optionType="button"
            aria-label={t("device")}
            value={device}
            options={t.options(["desktop", "phone"])}
            onChange={(event) => setUrl({ phone: `${event.target.value === "phone"}` })}
          />
        </div>
        {restaurantId ? (
          <Loaded query={query}>{draw}</Loaded>
        ) : (
          <Loaded query={restaurants}>{() => <Blank title={t("noRestaurants")} />}</Loaded>
        )}
      </div>
    </Page>
  );
}
