import { ShoppingCartOutlined } from "@ant-design/icons";
import { useQuery } from "@tanstack/react-query";
import { Alert, Button } from "antd";
import { Link, useNavigate } from "react-router-dom";

import { call } from "@/api/client";
import { eq, oneOf } from "@/api/filters";
import { AUDITED_READ } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { DateFilter, useDateBounds, useDateFilter } from "@/shared/dates/DateFilter";
import { useFlaggedCount, useFlaggedText } from "@/shared/ordering/flagged";
import { OrderStatus } from "@/shared/ordering/OrderStatus";
import { spacedPhone } from "@/shared/ordering/phone";
import { RestaurantFilter } from "@/shared/restaurants/RestaurantFilter";
import { Blank } from "@/ui/Blank";
import { SearchInput, SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { LoadFailure } from "@/ui/Loaded";
import { useUrlState } from "@/ui/useUrlState";

import { useDueText } from "./due";
import { Frame } from "./Frame";
import { UNDER_WAY, type Order } from "./order";
import { useTexts } from "./texts";
import { useSearchText } from "./useSearchText";

const STATUSES = ["FLAGGED", "OPEN", ...UNDER_WAY, "COMPLETED", "CANCELLED", "FAILED"];
const COLUMNS =
  "id,placed_at,restaurant_name,name,phone,service,total,currency,status,failure_message,needs_attention,is_flagged,total_differs,is_test,due_at,timezone,progress";

/** The orders that the typed text finds, in the chosen restaurant and days. */
function useSearch(text: string) {
  const [url] = useUrlState();
  const bounds = useDateBounds();
  const { from, before } = url.due === "LATER" ? { from: undefined, before: undefined } : bounds;
  const query = text.trim();
  const restaurant_id = Number(url.restaurant) || undefined;
  const args = { query, restaurant_id, placed_from: from, placed_before: before };
  const answer = useQuery({
    ...AUDITED_READ,
    queryKey: ["found orders", args],
    queryFn: () => call("find_orders", args) as Promise<{ order_ids: number[]; has_more: boolean }>,
    enabled: !!query,
  });
  return { answer, isWaiting: !!query && !answer.data };
}

function useColumns(): Column<Order>[] {
  const t = useTexts();
  const format = useFormats();
  const dueText = useDueText();
  return [
    {
      title: t("order"),
      sortBy: "id",
      isNeverEmpty: true,
      render: (_, row) => (
        <>
          <Link to={`/orders/${row.id}`} className="nowrap">
            <strong>{t("number", { id: `${row.id}` })}</strong>
          </Link>
          <div className="muted order-time">{format.dateTime(row.placed_at)}</div>
          <div className="on-phone">{row.restaurant_name}</div>
          {row.due_at && <strong className="on-phone">{t("dueAt", { at: dueText(row) })}</strong>}
        </>
      ),
    },
    {
      title: t("status"),
      render: (_, row) => (
        <>
          <OrderStatus status={row.status} />
          {["SCHEDULED", "CANCELLING"].includes(row.progress ?? "") && (
            <small className="order-note muted">{t.code(row.progress)}</small>
          )}
          {row.needs_attention && <small className="order-note alarm">{t("checkKitchen")}</small>}
          {row.total_differs && <small className="order-note alarm">{t("totalDiffers")}</small>}
          {row.is_test && <small className="order-note muted">{t("test")}</small>}
          {row.failure_message && <small className="order-note muted off-phone">{row.failure_message}</small>}
        </>
      ),
    },
    {
      title: t("due"),
      sortBy: "due_at",
      className: "off-phone",
      render: (_, row) => (row.due_at ? dueText(row) : <span className="muted">{t("AT_ONCE")}</span>),
    },
    {
      title: t("restaurant"),
      className: "off-phone",
      render: (_, row) => (
        <>
          {row.restaurant_name}
          <div className="muted">{t.code(row.service)}</div>
        </>
      ),
    },
    {
      title: t("guest"),
      className: "off-phone",
      render: (_, row) => (
        <>
          {row.name ?? "—"}
          <div className="muted figure">{spacedPhone(row.phone ?? "")}</div>
        </>
      ),
    },
    {
      title: t("total"),
      sortBy: "total",
      isNeverEmpty: true,
      align: "end",
      className: "figure",
      render: (_, row) => format.money(row.total, row.currency),
    },
  ];
}

export default function OrdersPage() {
  const t = useTexts();
  const navigate = useNavigate();
  const [url] = useUrlState();
  const flaggedText = useFlaggedText();
  const flagged = useFlaggedCount();
  const isFlagged = url.status === "FLAGGED";
  const isLater = url.due === "LATER";
  const [text, setText] = useSearchText();
  const { answer, isWaiting } = useSearch(text);
  const filters = {
    id: oneOf(answer.data?.order_ids),
    // Pre-orders are looked for by the day that they are due.
    and: useDateFilter(isLater ? "due_at" : "placed_at"),
    due_at: isLater ? "not.is.null" : url.due === "AT_ONCE" ? "is.null" : undefined,
    restaurant_id: eq(url.restaurant),
    service: eq(url.service),
    ...(isFlagged
      ? { is_flagged: eq(true) }
      : { status: url.status === "OPEN" ? oneOf(UNDER_WAY) : eq(url.status) }),
  };
  const show = (
    <Button size="small" onClick={() => navigate({ search: "status=FLAGGED" })}>
      {flaggedText("show")}
    </Button>
  );
  return (
    <Frame>
      {flagged > 0 && (
        <Alert
          type="error"
          showIcon
          message={flaggedText("count", { n: flagged })}
          action={!isFlagged && show}
        />
      )}
      <LoadFailure query={answer} />
      {answer.data?.has_more && (
        <Alert type="info" showIcon message={t("manyMatches", { n: answer.data.order_ids.length })} />
      )}
      <ListTable<Order>
        source="orders"
        query={{ ...filters, select: COLUMNS, order: "id.desc" }}
        // With a filter, any other order than the newest first may have to read them all.
        options={{
          poll: url.sort ? 60_000 : 5000,
          isUncounted: true,
          enabled: !isWaiting,
          namesGuests: true,
        }}
        columns={useColumns()}
        rowClassName={(row) => (row.is_flagged ? "order-flagged" : "")}
        isFiltered={Object.values(filters).some(Boolean)}
        filters={
          <>
            <SearchInput label={t("search")} value={text} onChange={setText} />
            <SelectFilter name="status" label={t("status")} options={t.options(STATUSES)} />
            <RestaurantFilter />
            <SelectFilter name="service" label={t("service")} options={t.options(["PICKUP", "COURIER"])} />
            <SelectFilter name="due" label={t("due")} options={t.options(["AT_ONCE", "LATER"])} />
            <DateFilter />
          </>
        }
        empty={<Blank title={t("none")} text={t("noneText")} icon={<ShoppingCartOutlined />} />}
      />
    </Frame>
  );
}
