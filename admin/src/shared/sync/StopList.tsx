import { CheckOutlined } from "@ant-design/icons";
import type { ReactNode } from "react";

import type { Query, Row } from "@/api/types";
import { Ago } from "@/ui/Ago";
import { Blank } from "@/ui/Blank";
import { ListTable, type Column } from "@/ui/ListTable";
import { Status } from "@/ui/Status";

import { useSyncTexts } from "./texts";

type Stop = Row<"stops", "balance">;

export function ItemName({ item }: { item: Pick<Stop, "name" | "size_name"> }) {
  const t = useSyncTexts();
  if (!item.name) return <span className="muted">{t("unknownItem")}</span>;
  return [item.name, item.size_name].filter(Boolean).join(", ");
}

type Props = { query: Query; isOfOne?: boolean; filters?: ReactNode; isFiltered?: boolean };

/** What is stopped or running out now. `isOfOne` makes it the short list on a restaurant's own page. */
export function StopList({ query, isOfOne, ...list }: Props) {
  const t = useSyncTexts();
  const columns: Column<Stop>[] = [
    {
      title: t("item"),
      render: (_, stop) => (
        <>
          <ItemName item={stop} />
          <div className="muted on-phone">
            {!isOfOne && <div>{stop.restaurant}</div>}
            {stop.began_at && <Ago at={stop.began_at} />}
          </div>
        </>
      ),
    },
    { title: t("restaurant"), dataIndex: "restaurant", className: "off-phone", hidden: isOfOne },
    {
      title: t("status"),
      render: (_, stop) =>
        stop.is_stopped ? (
          <Status tone="bad">{t("stopped")}</Status>
        ) : (
          <Status tone="warn">{t("left", { n: stop.balance })}</Status>
        ),
    },
    { title: t("since"), className: "off-phone", render: (_, stop) => <Ago at={stop.began_at} /> },
  ];
  return (
    <ListTable<Stop>
      {...list}
      source="stops"
      query={{ ...query, order: "began_at.desc.nullslast,restaurant_id,item_id,size_id" }}
      options={{ poll: 10_000 }}
      columns={columns}
      rowKey={(stop) => [stop.restaurant_id, stop.item_id, stop.size_id].join()}
      urlPrefix={isOfOne ? "stop" : ""}
      pageSize={isOfOne ? 5 : undefined}
      empty={<Blank title={t("noStops")} text={t("noStopsText")} icon={<CheckOutlined />} />}
    />
  );
}
