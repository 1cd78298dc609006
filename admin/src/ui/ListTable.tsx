import type { UseQueryResult } from "@tanstack/react-query";
import { Table, type TableColumnType, type TableProps } from "antd";
import { useEffect, type ReactNode } from "react";

import { hasCode } from "@/api/ApiError";
import type { Listing } from "@/api/client";
import { usePage, type Options } from "@/api/queries";
import type { AnyRow, Query, SourceOf } from "@/api/types";
import { useCommon } from "@/i18n/texts";

import { ActionButton } from "./ActionButton";
import { NothingFound } from "./Blank";
import { LoadFailure, Loading } from "./Loaded";
import { Pager } from "./Pager";
import { useTicks } from "./useTicks";
import { useUrlState } from "./useUrlState";

/** `sortBy` names the view's column. One index sorts it both ways, if it `isNeverEmpty`. */
export type Column<R> = TableColumnType<R> & { sortBy?: string; isNeverEmpty?: boolean };

type Props<R extends AnyRow> = Pick<TableProps<R>, "rowClassName" | "showHeader"> & {
  source: SourceOf<R>;
  /** The filters. Give an `order` that leaves no ties, or pages may overlap. */
  query?: Query;
  options?: Options<Listing<R>>;
  columns: Column<R>[];
  /** Its `id`, unless given. */
  rowKey?: (row: R) => string | number;
  filters?: ReactNode;
  /** Whether a filter is on, so that no rows means "nothing matches" and not `empty`. */
  isFiltered?: boolean;
  empty: ReactNode;
  /** Above the table, given the number of rows on all its pages. */
  summary?: (total: number) => ReactNode;
  /** Adds check boxes, and shows these buttons while any row is ticked. */
  bulk?: (rows: R[], clear: () => void) => ReactNode;
  /** What a row's check box is called. */
  rowName?: (row: R) => string;
  /** The prefix of `page` and `sort` in the address, where a page has two lists. */
  urlPrefix?: string;
  pageSize?: number;
  /** On a phone, a row's cells wrap under its first one. For cells that are clear without a heading. */
  wraps?: boolean;
};

const ActionsTitle = () => <span className="for-readers">{useCommon()("actions")}</span>;
/** What every column of a row's buttons has. */
export const ACTIONS = { title: <ActionsTitle />, align: "end" } as const;

/** The page number in the address, with its `limit` and `offset` and the pager to show. */
export function usePaging(pageSize: number, urlPrefix = "") {
  const common = useCommon();
  const [url, setUrl] = useUrlState();
  const key = `${urlPrefix}page`;
  const page = Math.min(Math.max(parseInt(url[key] ?? "") || 1, 1), 1e6);
  const turnTo = (to: number, replace = false) =>
    setUrl({ [key]: to > 1 && to }, { keepsPage: true, replace });
  const pager = (total = 0, isUncounted = false) => (
    <Pager
      {...{ current: page, pageSize, total }}
      showTotal={(_, [from, to]) =>
        common(isUncounted && to < total ? "range" : "total", { from, to, total })
      }
      onChange={(to) => turnTo(to)}
    />
  );
  return { page, turnTo, pager, range: { limit: pageSize, offset: (page - 1) * pageSize } };
}

/** Turns to the first page when the list has shrunk from under this one, and says whether it has. */
export function useFirstPageIfPast(listing: UseQueryResult<Listing<unknown>>, urlPrefix = "") {
  const { page, turnTo } = usePaging(0, urlPrefix);
  const isEmpty = listing.data?.rows.length === 0 && !listing.isPlaceholderData;
  const isPastTheEnd = page > 1 && (isEmpty || hasCode(listing.error, "OUT_OF_RANGE"));
  useEffect(() => {
    if (isPastTheEnd) turnTo(1, true);
  });
  return isPastTheEnd;
}

/** A view as a table that the server filters, sorts and pages, with all of that in the address. */
export function ListTable<R extends AnyRow>(props: Props<R>) {
  const { source, query = {}, options, columns, filters, bulk, rowName, urlPrefix = "" } = props;
  const { rowKey = (row) => (row as R & { id: number }).id } = props;
  const common = useCommon();
  const [url, setUrl] = useUrlState();
  const { pager, range } = usePaging(props.pageSize ?? 25, urlPrefix);

  const [sortBy, direction] = url[`${urlPrefix}sort`]?.split(".") ?? [];
  const isDescending = direction === "desc";
  const sorted = sortBy && columns.find((column) => column.sortBy === sortBy);
  const chosenOrder =
    sorted && `${sortBy}.${isDescending ? "desc" : "asc"}${sorted.isNeverEmpty ? "" : ".nullslast"}`;
  const order = [chosenOrder, query.order].filter(Boolean);
  const listing = usePage<R>(source, { ...query, order: order.join(",") || undefined, ...range }, options);
  const rows = listing.data?.rows;
  const isPastTheEnd = useFirstPageIfPast(listing, urlPrefix);

  const ticks = useTicks<R>(source, query, options?.args, rows ?? [], rowKey);
  const ticked = ticks.rows;
  const total = listing.data?.total ?? 0;
  const hasMore = total > Math.max(rows?.length ?? 0, ticked.length) && !options?.isUncounted;

  return (
    <div className="list">
      {filters && <div className="row">{filters}</div>}
      {!isPastTheEnd && <LoadFailure query={listing} />}
      {listing.isPending && <Loading />}
      {listing.data && props.summary?.(listing.data.total)}
      {rows?.length === 0 && (props.isFiltered ? <NothingFound /> : props.empty)}
      {!!rows?.length && (
        <div
          className={props.wraps ? "table wraps" : "table"}
          tabIndex={0}
          aria-busy={listing.isPlaceholderData}
        >
          <Table<R>
            size="middle"
            pagination={false}
            showSorterTooltip={false}
            dataSource={rows}
            rowKey={(row) => rowKey(row)}
            rowClassName={props.rowClassName}
            showHeader={props.showHeader}
            columns={columns.map((column, index) => ({
              ...column,
              key: column.sortBy ?? index,
              sorter: !!column.sortBy,
              sortOrder:
                column.sortBy && column.sortBy === sortBy ? (isDescending ? "descend" : "ascend") : null,
            }))}
            onChange={(_, __, sorter) => {
              const { columnKey, order } = [sorter].flat()[0] ?? {};
              const sort = order && `${columnKey}.${order === "descend" ? "desc" : "asc"}`;
              setUrl({ [`${urlPrefix}sort`]: sort, [`${urlPrefix}page`]: null }, { keepsPage: true });
            }}
            rowSelection={
              bulk && {
                selectedRowKeys: ticked.map(rowKey),
                preserveSelectedRowKeys: true,
                onChange: ticks.tick,
                getCheckboxProps: (row) =>
                  ({ "aria-label": `${common("selectRow")} ${rowName?.(row) ?? ""}` }) as object,
              }
            }
          />
        </div>
      )}
      {pager(listing.data?.total, options?.isUncounted)}
      {ticked.length > 0 && (
        <div className="dock">
          <div className="row">
            <strong>{common("selected", { n: ticked.length })}</strong>
            {hasMore && (
              <ActionButton size="small" run={ticks.tickAll}>
                {common("selectAllMatching", { n: total })}
              </ActionButton>
            )}
          </div>
          <div className="row">{bulk?.(ticked, () => ticks.tick([]))}</div>
        </div>
      )}
    </div>
  );
}
