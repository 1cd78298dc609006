import { ShopOutlined } from "@ant-design/icons";
import { Select } from "antd";

import { matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { ActionButton, useAction } from "@/ui/ActionButton";
import { Blank } from "@/ui/Blank";
import { SearchFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { Status } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import { Frame } from "./Frame";
import { useTexts } from "./texts";

type Till = Row<"till_discounts", "restaurant_id", { choices: { id: string; name: string }[] }>;

export default function TillsPage() {
  const t = useTexts();
  const [url] = useUrlState();
  const columns: Column<Till>[] = [
    { title: t("restaurant"), render: (_, till) => <strong>{till.restaurant_name}</strong> },
    { title: t("tillDiscount"), render: (_, till) => <TillDiscount till={till} /> },
  ];
  return (
    <Frame>
      <p className="muted">{t("tillsLead")}</p>
      <ListTable<Till>
        source="till_discounts"
        query={{
          or: matches(url.q, "restaurant_name"),
          order: "min_total.desc.nullsfirst,restaurant_name,restaurant_id",
        }}
        options={{ poll: (listing) => !!listing?.rows.some(({ state }) => state !== "READY") && 5000 }}
        columns={columns}
        rowKey={(till) => till.restaurant_id}
        filters={<SearchFilter />}
        isFiltered={!!url.q}
        empty={<Blank title={t("noRestaurants")} icon={<ShopOutlined />} />}
      />
    </Frame>
  );
}

function TillDiscount({ till }: { till: Till }) {
  const t = useTexts();
  const format = useFormats();
  const act = useAction();
  const { may } = useMe();
  const { restaurant_id, choices } = till;
  const isReady = till.state === "READY";
  const choose = (discount_type_id: string) =>
    act({ run: () => change("choose_discount_type", { restaurant_id, discount_type_id }), done: t("saved") });
  return (
    <div className="stack">
      <div className="row">
        <Status tone={isReady ? "good" : "warn"}>{t(isReady ? "ready" : "notReady")}</Status>
        {choices.length > 1 ? (
          <Select
            className="filter"
            aria-label={t("tillDiscount")}
            placeholder={t("tillDiscount")}
            disabled={!may("promotions.write")}
            options={choices.map(({ id, name }) => ({ value: id, label: name }))}
            value={till.discount_type_id}
            onChange={choose}
          />
        ) : (
          choices[0]?.name
        )}
        {choices.length === 0 && may("sync.run") && (
          <ActionButton
            size="small"
            run={() => change("sync_restaurant", { restaurant_id })}
            done={t("asked")}
          >
            {t("askAgain")}
          </ActionButton>
        )}
      </div>
      {!isReady && till.message}
      {!!till.min_total && t("tillMinimum", { money: format.money(till.min_total) })}
    </div>
  );
}
