import dayjs from "dayjs";
import type { ReactNode } from "react";

import type { Query, Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { language } from "@/i18n/language";
import { ItemName } from "@/shared/sync/StopList";
import { useSyncTexts } from "@/shared/sync/texts";
import { Blank } from "@/ui/Blank";
import { ListTable, type Column } from "@/ui/ListTable";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";

type Period = Row<"stop_history", "id">;

export function StopHistory({ query, ...list }: { query: Query; filters: ReactNode; isFiltered: boolean }) {
  const t = useTexts();
  const sync = useSyncTexts();
  const format = useFormats();
  const lang = language.useValue();
  const columns: Column<Period>[] = [
    {
      title: sync("item"),
      render: (_, row) => (
        <>
          <ItemName item={row} />
          <div className="muted on-phone">
            {row.restaurant} · {format.dateTime(row.began_at)}
          </div>
        </>
      ),
    },
    { title: t("restaurant"), dataIndex: "restaurant", className: "off-phone" },
    { title: t("began"), className: "off-phone figure", render: (_, row) => format.dateTime(row.began_at) },
    { title: t("ended"), className: "off-phone figure", render: (_, row) => format.dateTime(row.ended_at) },
    {
      title: t("lasted"),
      render: (_, row) =>
        row.ended_at ? (
          dayjs(row.ended_at).locale(lang).from(row.began_at, true)
        ) : (
          <Status tone="bad">{t("ongoing")}</Status>
        ),
    },
  ];
  return (
    <ListTable<Period>
      {...list}
      source="stop_history"
      query={{ ...query, order: "id.desc" }}
      options={{ isUncounted: true }}
      columns={columns}
      empty={<Blank title={t("noHistory")} />}
    />
  );
}
