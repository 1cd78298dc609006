import { Alert } from "antd";
import { Link, useParams } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRow } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { OrderingSection } from "@/shared/ordering/OrderingSection";
import { ImportList } from "@/shared/sync/ImportList";
import { StopList } from "@/shared/sync/StopList";
import { SyncHistory } from "@/shared/sync/SyncHistory";
import { useRefreshOn } from "@/shared/sync/useRefreshOn";
import { TillCheck } from "@/shared/tillCheck/TillCheck";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";

import { CatalogSection } from "./CatalogSection";
import { DetailsSection } from "./DetailsSection";
import { FeedSection } from "./FeedSection";
import { RestaurantActions } from "./RestaurantActions";
import { SourceSection } from "./SourceSection";
import { Lifecycle, isAwaited } from "./states";
import { SyncSection } from "./SyncSection";
import { useTexts } from "./texts";

const neverRan = ({ status, menu_id }: Restaurant) => status === "DRAFT" || (status === "CLOSED" && !menu_id);

function Notice({ restaurant: { status, closed_at, close_reason } }: { restaurant: Restaurant }) {
  const t = useTexts();
  const format = useFormats();
  const text =
    status === "CLOSED"
      ? t("closedText", { date: format.date(closed_at), reason: close_reason })
      : t.code(`${status}_TEXT`, "");
  return text && <Alert type="info" role="note" showIcon message={text} />;
}

function Sections({ restaurant }: { restaurant: Restaurant }) {
  const t = useTexts();
  const { may } = useMe();
  const own = { restaurant_id: eq(restaurant.id) };
  const setUp = (
    <>
      <DetailsSection restaurant={restaurant} />
      <SourceSection restaurant={restaurant} />
    </>
  );
  if (neverRan(restaurant)) return setUp;
  const history = <Link to={`/stops/history?restaurant=${restaurant.id}`}>{t("stopHistory")}</Link>;
  return (
    <div className="with-aside">
      <div className="stack">
        {restaurant.status === "ACTIVE" && <OrderingSection restaurantId={restaurant.id} />}
        <SyncSection restaurant={restaurant} />
        <Section title={t("stopList")} actions={history}>
          {restaurant.is_public && <StopList query={own} isOfOne />}
        </Section>
        <SyncHistory restaurantId={restaurant.id}>
          <ImportList query={own} isOfOne />
        </SyncHistory>
        {restaurant.is_public && may("availability.read") && <FeedSection restaurantId={restaurant.id} />}
      </div>
      <div className="stack">
        {restaurant.status === "ACTIVE" && <TillCheck restaurantId={restaurant.id} />}
        {setUp}
        {may("catalog.write") && !!restaurant.ok_dishes && <CatalogSection restaurant={restaurant} />}
      </div>
    </div>
  );
}

export default function RestaurantPage() {
  const id = parseInt(useParams().id ?? "") || 0;
  const query = useRow<Restaurant>(
    "restaurants",
    { id: eq(id) },
    { poll: (row) => (isAwaited(row) ? 700 : 15_000) },
  );
  const row = query.data;
  useRefreshOn(row ? [row.menu_synced_at, row.sync_state, row.is_syncing].join() : undefined);
  return (
    <Loaded query={query}>
      {(restaurant) => (
        <Page
          key={id}
          title={restaurant.title}
          back="/restaurants"
          isNarrow={neverRan(restaurant)}
          badge={<Lifecycle restaurant={restaurant} />}
          actions={<RestaurantActions restaurant={restaurant} />}
        >
          <Notice restaurant={restaurant} />
          <Sections restaurant={restaurant} />
        </Page>
      )}
    </Loaded>
  );
}
