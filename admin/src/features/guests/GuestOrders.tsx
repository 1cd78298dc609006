import { Table, type TableColumnType } from "antd";
import { Link } from "react-router-dom";

import { useMe } from "@/api/me";
import { useFormats } from "@/i18n/formats";
import { OrderStatus } from "@/shared/ordering/OrderStatus";

import type { GuestOrder } from "./guest";
import { useTexts } from "./texts";

export function GuestOrders({ orders }: { orders: GuestOrder[] }) {
  const t = useTexts();
  const format = useFormats();
  const { may } = useMe();
  const columns: TableColumnType<GuestOrder>[] = [
    {
      title: t("order"),
      render: (_, { id, placed_at, restaurant_name }) => {
        const number = <strong className="nowrap">{t("number", { id: `${id}` })}</strong>;
        return (
          <>
            {may("orders.read") ? <Link to={`/orders/${id}`}>{number}</Link> : number}
            <div className="muted">{format.dateTime(placed_at)}</div>
            <div className="on-phone">{restaurant_name}</div>
          </>
        );
      },
    },
    { title: t("restaurant"), className: "off-phone", dataIndex: "restaurant_name" },
    { title: t("status"), render: (_, { status }) => <OrderStatus status={status} /> },
    {
      title: t("total"),
      align: "end",
      render: (_, { total, refunds, currency, is_sold }) => (
        <>
          <div className={is_sold ? "figure" : "figure muted"}>{format.money(total, currency)}</div>
          {refunds > 0 && (
            <small className="muted">{t("refunded", { sum: format.money(refunds, currency) })}</small>
          )}
        </>
      ),
    },
  ];
  return (
    <div className="table" tabIndex={0}>
      <Table size="middle" pagination={false} rowKey="id" dataSource={orders} columns={columns} />
    </div>
  );
}
