import { ShopOutlined, SyncOutlined } from "@ant-design/icons";
import { Link } from "react-router-dom";

import { eq, matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useCount } from "@/api/queries";
import { useFranchisees } from "@/shared/franchise/useFranchisees";
import { useFormats } from "@/i18n/formats";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { LinkButton } from "@/ui/LinkButton";
import { ActionButton } from "@/ui/ActionButton";
import { Ago } from "@/ui/Ago";
import { Blank } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import { Lifecycle, SyncState, isAwaited } from "./states";
import { useTexts } from "./texts";

const STATUSES = ["ACTIVE", "DRAFT", "DISABLED", "CLOSED"] as const;

function useColumns(): Column<Restaurant>[] {
  const t = useTexts();
  const format = useFormats();
  const { isHeadOffice } = useMe();
  const wide = { className: "off-phone" };
  const figure = { className: "off-phone figure", align: "end" } as const;
  return [
    {
      title: t("restaurant"),
      sortBy: "name",
      render: (_, row) => (
        <>
          <Link to={`/restaurants/${row.id}`}>
            <strong>{row.title}</strong>
          </Link>
          <div className="muted">{row.address}</div>
          <div className="row on-phone">
            <Lifecycle restaurant={row} />
            <SyncState restaurant={row} />
            {row.menu_synced_at && (
              <small className="muted">
                <Ago at={row.menu_synced_at} />
              </small>
            )}
          </div>
        </>
      ),
    },
    isHeadOffice
      ? { ...wide, title: t("franchisee"), dataIndex: "franchisee", sortBy: "franchisee" }
      : { ...wide, title: t("legalEntity"), dataIndex: "legal_entity", sortBy: "legal_entity" },
    { ...wide, title: t("status"), render: (_, row) => <Lifecycle restaurant={row} /> },
    {
      ...wide,
      title: t("sync"),
      sortBy: "menu_synced_at",
      render: (_, row) => (
        <>
          <SyncState restaurant={row} />
          <div className="muted">{row.menu_synced_at && <Ago at={row.menu_synced_at} />}</div>
        </>
      ),
    },
    { ...figure, title: t("dishes"), render: (_, row) => format.number(row.ok_dishes || null) },
    { ...figure, title: t("stopped"), render: (_, row) => format.number(row.stopped_items || null) },
  ];
}

export default function RestaurantsPage() {
  const t = useTexts();
  const { isHeadOffice, may } = useMe();
  const [url] = useUrlState();
  const franchisees = useFranchisees();
  const hasOpen = !!useCount("restaurants", { is_public: "is.true" }).data;
  const query = {
    or: matches(url.q, "name", "address", "slug"),
    status: eq(STATUSES.find((status) => status === url.status)),
    franchisee_id: eq(url.franchisee),
    sync_state: url.sync === "BEHIND" ? "in.(STALE,FAILING)" : eq(url.sync),
  };
  const syncAll = (
    <ActionButton
      icon={<SyncOutlined aria-hidden />}
      run={() => change("sync_restaurants", {})}
      done={t("syncAsked")}
    >
      {t("syncAll")}
    </ActionButton>
  );
  return (
    <Page title={t("title")} actions={hasOpen && may("sync.run") && syncAll}>
      <ListTable<Restaurant>
        source="restaurants"
        query={{ ...query, order: "name,id" }}
        options={{ poll: (data) => (data?.rows.some(isAwaited) ? 2000 : 20_000) }}
        columns={useColumns()}
        isFiltered={Object.values(query).some(Boolean)}
        filters={
          <>
            <SearchFilter label={t("search")} />
            <SelectFilter name="status" label={t("status")} options={t.options(STATUSES)} />
            <SelectFilter name="sync" label={t("sync")} options={t.options(["OK", "BEHIND", "HELD"])} />
            {isHeadOffice && may("franchise.read") && (
              <SelectFilter name="franchisee" label={t("franchisee")} options={franchisees} />
            )}
          </>
        }
        empty={
          <Blank
            title={t("none")}
            text={t("noneText")}
            icon={<ShopOutlined />}
            action={<LinkButton to="/">{t("start")}</LinkButton>}
          />
        }
      />
    </Page>
  );
}
