import { Timeline } from "antd";
import { Link, useParams } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useAnswer, useRow } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { Facts } from "@/shared/facts/Facts";
import { OrderStatus } from "@/shared/ordering/OrderStatus";
import { spacedPhone } from "@/shared/ordering/phone";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";

import { CancelOrder } from "./CancelOrder";
import { useDueText } from "./due";
import { Lines } from "./Lines";
import { UNDER_WAY, type Order } from "./order";
import "./orders.css";
import { Payments } from "./Payments";
import { useTexts } from "./texts";
import { Troubles } from "./Troubles";

function Guest({ order: { id, name, phone, address, comment } }: { order: Order }) {
  const t = useTexts();
  const { may } = useMe();
  const guestId = useAnswer("find_order_guest", { order_id: id }, { enabled: may("guests.read") }).data;
  const parts = address && [
    ...["line1", "city", "street", "house"].map((key) => address[key]),
    ...(["building", "flat", "entrance", "floor", "doorphone"] as const).map(
      (key) => address[key] && t(key, { part: address[key] }),
    ),
  ];
  return (
    <Section
      title={t("guest")}
      actions={!!guestId && <Link to={`/guests/${guestId}`}>{t("guestCard")}</Link>}
    >
      {phone ? (
        <Facts
          facts={[
            [t("name"), name],
            [t("phone"), <a href={`tel:${phone}`}>{spacedPhone(phone)}</a>],
            !!parts && [t("address"), parts.filter(Boolean).join(", ")],
            !!comment && [t("comment"), <span className="order-comment">{comment}</span>],
          ]}
        />
      ) : (
        <span className="muted">{t("erased")}</span>
      )}
    </Section>
  );
}

function History({ order }: { order: Order }) {
  const t = useTexts();
  const format = useFormats();
  const items = order.history.map(({ status, at }) => ({
    color: status === "FAILED" ? "var(--bad)" : "var(--good)",
    children: (
      <div className="row between">
        {status === "SENDING" ? t("placed") : t.code(status)}
        <span className="muted figure">{format.dateTime(at)}</span>
      </div>
    ),
  }));
  return (
    <Section
      title={t("history")}
      lead={
        order.progress === "SCHEDULED"
          ? t("held", { at: format.dateTime(order.send_by) })
          : order.progress === "SENDING" && t("sendBy", { at: format.time(order.send_by) })
      }
    >
      <Timeline className="order-history" items={items} />
    </Section>
  );
}

export default function OrderPage() {
  const t = useTexts();
  const { money } = useFormats();
  const dueText = useDueText();
  const id = parseInt(useParams().id ?? "") || 0;
  const query = useRow<Order>(
    "orders",
    { id: eq(id) },
    { poll: (row) => (UNDER_WAY.includes(row?.status ?? "") ? 3000 : 15_000), namesGuests: true },
  );
  return (
    <Loaded query={query}>
      {(order) => (
        <Page
          title={t("title", { id: `${id}` })}
          back="/orders"
          badge={<OrderStatus status={order.status} />}
          actions={<CancelOrder order={order} />}
        >
          <Troubles order={order} />
          <div className="with-aside">
            <div className="stack">
              <Lines order={order} />
              <Payments order={order} />
              <History order={order} />
            </div>
            <div className="stack">
              <Guest order={order} />
              <Section title={t("details")}>
                <Facts
                  facts={[
                    [t("restaurant"), order.restaurant_name],
                    [t("service"), t.code(order.service)],
                    !!order.due_at && [t("due"), <strong>{dueText(order)}</strong>],
                    [t(order.payment_kind === "ONLINE" ? "paidOnline" : "payment"), order.payment_name],
                    !!order.change_from && [t("changeFrom"), money(order.change_from, order.currency)],
                    order.cutlery !== null && [t("cutlery"), order.cutlery || t("noCutlery")],
                    !order.due_at &&
                      !!order.expected_minutes &&
                      order.status !== "FAILED" && [
                        t("promised"),
                        t("minutes", { n: order.expected_minutes }),
                      ],
                    [t("kitchenNumber"), order.kitchen_number],
                    !!order.sms_status && [t("sms"), t.code(`SMS_${order.sms_status}`, t("smsNotSent"))],
                  ]}
                />
              </Section>
            </div>
          </div>
        </Page>
      )}
    </Loaded>
  );
}
