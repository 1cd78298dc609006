import { CheckOutlined, LeftOutlined, RightOutlined, TableOutlined } from "@ant-design/icons";
import { Button, Select } from "antd";
import { useEffect, useState } from "react";
import { Link } from "react-router-dom";

import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { WhyNotDialog } from "@/shared/availability/WhyNotDialog";
import { useRestaurants } from "@/shared/restaurants/useRestaurants";
import { Blank, NothingFound } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import "./board.css";
import { Matrix } from "./Matrix";
import { useTexts } from "./texts";
import { COLUMNS, useBoard, type Board, type Cell } from "./useBoard";

const SHOWN = ["OUT_OF_LINE", "PRICE_UNUSUAL", "ABSENT", "STOPPED_LONG", "STOPPED", "HIDDEN"] as const;

const numbers = (text?: string) => text?.match(/\d{1,7}/g)?.map(Number) ?? [];

type StepsProps = { text: string; labels: [string, string]; back?: () => void; on?: () => void };

function Steps({ text, labels, back, on }: StepsProps) {
  if (!back && !on) return null;
  const step = (Icon: typeof LeftOutlined, label: string, go?: () => void) => (
    <Button size="small" icon={<Icon aria-hidden />} aria-label={label} disabled={!go} onClick={go} />
  );
  return (
    <div className="row end">
      <span className="muted">{text}</span>
      {step(LeftOutlined, labels[0], back)}
      {step(RightOutlined, labels[1], on)}
    </div>
  );
}

export default function BoardPage() {
  const t = useTexts();
  const [url, setUrl] = useUrlState();
  const [opened, setOpened] = useState<Cell | null>(null);
  const categories = useRows<Row<"categories", "id" | "name">>("categories", { select: "id,name" }).data;
  const restaurants = useRestaurants().data?.filter((row) => row.is_public);

  // The key `page`, which any change of filter clears: the column page, then where each row page began.
  const [columnPage = 0, ...starts] = numbers(url.page);
  const turnTo = (...place: number[]) => setUrl({ page: place.join("-") }, { keepsPage: true });
  const view = {
    shown: SHOWN.find((name) => name === url.only) ?? "ALL",
    query: url.q?.trim().slice(0, 100) || undefined,
    category_id: numbers(url.category)[0],
    restaurant_ids: numbers(url.restaurant),
    rowSkip: starts.at(-1) ?? 0,
    columnSkip: columnPage * COLUMNS,
  };
  const board = useBoard(view);
  const isPastLastColumn = columnPage > 0 && !board.isPlaceholderData && board.data?.columns.length === 0;
  useEffect(() => {
    if (isPastLastColumn) setUrl({ page: [0, ...starts].join("-") }, { keepsPage: true, replace: true });
  });

  function blank({ total }: Board) {
    if (starts.length) return <Blank title={t("noMore")} icon={<CheckOutlined />} />;
    if (view.shown === "OUT_OF_LINE" && total)
      return <Blank title={t("allInLine")} icon={<CheckOutlined />} />;
    if (view.shown !== "ALL" || view.query || view.category_id || view.restaurant_ids.length)
      return <NothingFound />;
    return <Blank title={t("empty")} text={t("emptyText")} icon={<TableOutlined />} />;
  }
  function show(data: Board) {
    const { columns, columnTotal, next } = data;
    const lastColumn = view.columnSkip + columns.length;
    const isStale = board.isPlaceholderData;
    // A filter chooses the columns for the rows in sight, so other rows start from their first column.
    const keptColumn = view.shown === "ALL" ? columnPage : 0;
    return (
      <>
        <Steps
          text={t("columnRange", { from: view.columnSkip + 1, to: lastColumn, total: columnTotal })}
          labels={[t("previousColumns"), t("nextColumns")]}
          back={columnPage > 0 ? () => turnTo(columnPage - 1, ...starts) : undefined}
          on={lastColumn < columnTotal ? () => turnTo(columnPage + 1, ...starts) : undefined}
        />
        <div aria-busy={isStale} className="board-body">
          {columns.length ? <Matrix board={data} onOpen={setOpened} /> : blank(data)}
        </div>
        <Steps
          text={t("rowPage", { n: starts.length + 1 })}
          labels={[t("previousRows"), t("nextRows")]}
          back={starts.length ? () => turnTo(keptColumn, ...starts.slice(0, -1)) : undefined}
          on={next !== null ? () => isStale || turnTo(keptColumn, ...starts, next) : undefined}
        />
      </>
    );
  }

  return (
    <Page title={t("title")} lead={t("lead")}>
      <div className="list">
        <div className="row">
          <SearchFilter label={t("product")} />
          <SelectFilter name="only" label={t("only")} options={t.options(SHOWN)} />
          <SelectFilter
            name="category"
            label={t("category")}
            options={categories?.map(({ id, name }) => ({ value: id, label: name }))}
          />
          <Select
            className="filter"
            mode="multiple"
            allowClear
            maxTagCount={2}
            maxCount={100}
            optionFilterProp="label"
            popupMatchSelectWidth={false}
            aria-label={t("restaurants")}
            placeholder={t("restaurants")}
            options={restaurants?.map(({ id, name }) => ({ value: id, label: name }))}
            value={restaurants ? view.restaurant_ids : []}
            onChange={(ids) => setUrl({ restaurant: ids.join("-") })}
          />
        </div>
        <Loaded query={board}>{show}</Loaded>
      </div>
      {opened && (
        <WhyNotDialog
          productId={opened.product_id}
          productName={opened.product}
          restaurantId={opened.restaurant_id}
          restaurantName={opened.restaurant}
          footer={<Link to={`/products/${opened.product_id}`}>{t("toProduct")}</Link>}
          onClose={() => setOpened(null)}
        />
      )}
    </Page>
  );
}
