import { CreditCardOutlined } from "@ant-design/icons";
import { Link } from "react-router-dom";

import { eq } from "@/api/filters";
import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { DateFilter } from "@/shared/dates/DateFilter";
import { EntryStatus } from "@/shared/payments/EntryStatus";
import { PaymentProblems } from "@/shared/payments/PaymentProblems";
import { Blank } from "@/ui/Blank";
import { SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { LoadFailure } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

import { usePeriod } from "./period";
import { Reconciliation, type Shop } from "./Reconciliation";
import { useTexts } from "./texts";
import { Totals } from "./Totals";

type Entry = Row<"payment_entries", "payment_id" | "status">;

function useColumns(): Column<Entry>[] {
  const t = useTexts();
  const format = useFormats();
  return [
    {
      title: t("order"),
      render: (_, row) => (
        <>
          {row.order_id ? (
            <Link to={`/orders/${row.order_id}`} className="nowrap">
              <strong>{t("number", { id: `${row.order_id}` })}</strong>
            </Link>
          ) : (
            t("noOrder")
          )}
          <div className="muted">{format.dateTime(row.booked_at)}</div>
        </>
      ),
    },
    {
      title: t("restaurant"),
      className: "off-phone",
      render: (_, row) => (
        <>
          {row.restaurant_name}
          <div className="muted">{row.legal_entity_name}</div>
        </>
      ),
    },
    {
      title: t("status"),
      render: (_, row) => (
        <>
          <EntryStatus status={row.status} />
          <div className="muted clip off-phone">{row.reason ?? t.code(row.paid_with)}</div>
          {row.is_test && <div className="muted">{t("test")}</div>}
        </>
      ),
    },
    {
      title: t("amount"),
      align: "end",
      className: "figure",
      render: (_, row) => format.money(row.amount, row.currency),
    },
  ];
}

export default function PaymentsPage() {
  const t = useTexts();
  const { legal_entity_id: entity, booked_from: from, booked_before: before } = usePeriod();
  const shops = useRows<Shop>(
    "shops",
    {},
    { poll: (rows) => !!rows?.some((row) => row.is_reconciling) && 2000 },
  );
  const entities = new Map(shops.data?.map((shop) => [shop.legal_entity_id, shop.legal_entity_name]));
  const own = { legal_entity_id: eq(entity) };
  const days = [`booked_at.gte.${from}`, before && `booked_at.lt.${before}`].filter(Boolean);
  return (
    <Page title={t("payments")}>
      <PaymentProblems query={own} hasSubjects />
      <LoadFailure query={shops} />
      <div className="row">
        <SelectFilter
          name="entity"
          label={t("entity")}
          options={shops.data && [...entities].map(([value, label]) => ({ value, label }))}
        />
        <DateFilter />
      </div>
      <Totals />
      <ListTable<Entry>
        source="payment_entries"
        query={{ ...own, and: `(${days.join(",")})`, order: "booked_at.desc,payment_id.desc,refund_id.desc" }}
        options={{ poll: 60_000, isUncounted: true }}
        rowKey={(row) => `${row.payment_id} ${row.refund_id}`}
        columns={useColumns()}
        empty={<Blank title={t("none")} text={t("noneText")} icon={<CreditCardOutlined />} />}
      />
      <Reconciliation
        shops={shops.data?.filter((shop) => !entity || shop.legal_entity_id === entity) ?? []}
      />
    </Page>
  );
}
