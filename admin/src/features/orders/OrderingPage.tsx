import { ShopOutlined } from "@ant-design/icons";
import { Link } from "react-router-dom";

import { matches } from "@/api/filters";
import { OrderingState, useOrderingFacts } from "@/shared/ordering/facts";
import { OrderingActions } from "@/shared/ordering/OrderingActions";
import { pollFor, type Ordering } from "@/shared/ordering/settings";
import { Blank } from "@/ui/Blank";
import { SearchFilter } from "@/ui/Filters";
import { ACTIONS, ListTable, type Column } from "@/ui/ListTable";
import { useUrlState } from "@/ui/useUrlState";

import { Frame } from "./Frame";
import { useTexts } from "./texts";

export default function OrderingPage() {
  const t = useTexts();
  const [url] = useUrlState();
  const columns: Column<Ordering>[] = [
    {
      title: t("restaurant"),
      render: (_, row) => (
        <>
          <Link to={`/restaurants/${row.restaurant_id}`}>
            <strong>{row.restaurant_name}</strong>
          </Link>
          <OrderingState ordering={row} />
        </>
      ),
    },
    ...useOrderingFacts().map(({ label, show }) => ({
      title: label,
      className: "off-phone",
      render: (_: unknown, row: Ordering) => (row.is_enabled ? show(row) : "—"),
    })),
    {
      ...ACTIONS,
      render: (_, row) => (
        <div className="row end">
          <OrderingActions ordering={row} />
        </div>
      ),
    },
  ];
  return (
    <Frame>
      <ListTable<Ordering>
        source="order_settings"
        query={{
          restaurant_status: "eq.ACTIVE",
          or: matches(url.q, "restaurant_name"),
          order: "restaurant_name,restaurant_id",
        }}
        options={{ poll: (listing) => pollFor(listing?.rows) }}
        columns={columns}
        rowKey={(row) => row.restaurant_id}
        filters={<SearchFilter />}
        isFiltered={!!url.q}
        empty={<Blank title={t("noRestaurants")} icon={<ShopOutlined />} />}
      />
    </Frame>
  );
}
