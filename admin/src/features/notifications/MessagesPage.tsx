import { SendOutlined } from "@ant-design/icons";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useFormats } from "@/i18n/formats";
import { Blank } from "@/ui/Blank";
import { SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { useUrlState } from "@/ui/useUrlState";

import { Delivery, TONES, type Message } from "./Delivery";
import { Frame } from "./Frame";
import { useDeliveryTexts, useTexts } from "./texts";

export default function MessagesPage() {
  const t = useTexts();
  const delivery = useDeliveryTexts();
  const format = useFormats();
  const [url] = useUrlState();
  const seesAll = useMe().may("settings.read");
  const seesOrders = useMe().may("orders.read");
  const providers = ["TELEGRAM", "MAX", ...(seesAll || seesOrders ? ["SMS"] : [])];
  const kinds = [
    "ALERTS",
    "FAILED_ORDERS",
    "TEST",
    "LINKED",
    ...(seesAll || seesOrders ? ["ORDER_CALLED_OFF"] : []),
    ...(seesAll ? ["LOGIN_CODE", "HELP", "BAD_CODE"] : []),
  ];
  const filters = { provider: eq(url.provider), kind: eq(url.kind), status: eq(url.status) };

  const columns: Column<Message>[] = [
    {
      title: t("message"),
      render: (_, row) => (
        <>
          {row.text ? (
            <details>
              <summary>{t.code(row.kind)}</summary>
              <div className="message-text">{row.text}</div>
            </details>
          ) : (
            t.code(row.kind)
          )}
          {row.order_id && ` №${row.order_id}`}
          <div className="muted">{format.dateTime(row.created_at)}</div>
        </>
      ),
    },
    {
      title: t("recipient"),
      render: (_, row) => (
        <>
          {row.recipient}
          <div className="muted">{t.code(row.provider)}</div>
        </>
      ),
    },
    {
      title: t("status"),
      render: (_, row) => (
        <>
          <Delivery message={row} />
          {(row.attempts ?? 0) > 1 && (
            <small className="muted delivery-note">{t("attempts", { n: row.attempts })}</small>
          )}
        </>
      ),
    },
  ];
  return (
    <Frame>
      <ListTable<Message>
        source="messages"
        query={{ ...filters, order: "id.desc" }}
        options={{ poll: 10_000 }}
        columns={columns}
        isFiltered={Object.values(filters).some(Boolean)}
        filters={
          <>
            <SelectFilter name="provider" label={t("provider")} options={t.options(providers)} />
            <SelectFilter name="kind" label={t("kind")} options={t.options(kinds)} />
            <SelectFilter name="status" label={t("status")} options={delivery.options(Object.keys(TONES))} />
          </>
        }
        empty={<Blank title={t("noMessages")} icon={<SendOutlined />} />}
      />
    </Frame>
  );
}
