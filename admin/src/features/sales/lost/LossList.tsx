import { Radio } from "antd";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";

import { useMe } from "@/api/me";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { useSalesFilter } from "@/shared/sales/filter";
import { Blank } from "@/ui/Blank";
import { ListTable, type Column } from "@/ui/ListTable";
import { Section } from "@/ui/Section";
import { useUrlState } from "@/ui/useUrlState";

import { KINDS, type Kind } from "./summary";
import { useTexts } from "./texts";
import { useLossWords } from "./useLossWords";

/** As many as `lost_sales` gives. */
const MOST = 500;

type Loss = Row<"lost_sales", "id" | "seconds" | "unestimated_seconds", { kind: Kind }>;

/** The one that is shown alone, if any. */
export function useKind() {
  const [url] = useUrlState();
  return KINDS.find((kind) => kind === url.kind);
}

/** Where a loss is seen in full, and the permission that it takes. */
function pageOf(loss: Loss) {
  if (loss.order_id) return [`/orders/${loss.order_id}`, "orders.read"] as const;
  if (loss.incident_id) return [`/incidents?id=${loss.incident_id}`, "availability.read"] as const;
  if (loss.kind !== "STOP" || loss.cause === "HIDDEN_HERE")
    return [`/restaurants/${loss.restaurant_id}`, "restaurant.read"] as const;
  const query = new URLSearchParams({ restaurant: String(loss.restaurant_id) });
  if (loss.cause === "STOPPED" && loss.iiko_name) query.set("q", loss.iiko_name);
  return [`/stops/history?${query}`, "restaurant.read"] as const;
}

function LossLink({ loss, children }: { loss: Loss; children: ReactNode }) {
  const [path, permission] = pageOf(loss);
  return useMe().may(permission) ? <Link to={path}>{children}</Link> : children;
}

export function LossList({ currency }: { currency: string }) {
  const t = useTexts();
  const format = useFormats();
  const words = useLossWords(currency);
  const [url, setUrl] = useUrlState();
  const order = url.first === "latest" ? "latest" : "dearest";
  const args = { ...useSalesFilter(), kind: useKind(), latest_first: order === "latest" };
  const name = (loss: Loss) => (loss.order_id ? t("orderNumber", { n: String(loss.order_id) }) : loss.dish);
  const when = (loss: Loss) => (
    <>
      {format.dateTimeIn(loss.began_at, loss.timezone)}
      {loss.kind !== "ORDER" && (
        <div className="muted">
          {words.time(loss)}
          {!loss.ended_at && `, ${t("goesOn")}`}
        </div>
      )}
    </>
  );
  const columns: Column<Loss>[] = [
    {
      title: t("what"),
      render: (_, loss) => (
        <>
          <LossLink loss={loss}>{name(loss) ?? t(loss.kind)}</LossLink>
          <div className="muted">{loss.cause_name}</div>
          <div className="muted on-phone">
            {loss.restaurant} · {when(loss)}
          </div>
        </>
      ),
    },
    { title: t("restaurant"), dataIndex: "restaurant", className: "off-phone" },
    { title: t("began"), className: "off-phone", render: (_, loss) => when(loss) },
    {
      title: t("lost"),
      align: "end",
      render: (_, loss) => (
        <>
          {words.cost(loss.kind, loss.amount)}
          <div className="muted">
            {loss.is_placed_again && t("placedAgain", { total: format.money(loss.order_total, currency) })}
            {!!loss.incident_amount &&
              loss.incident_amount !== loss.amount &&
              t("wholeIncident", { cost: words.cost(loss.kind, loss.incident_amount) })}
          </div>
        </>
      ),
    },
  ];
  const orders = (
    <div role="radiogroup" aria-label={t("order")}>
      <Radio.Group
        optionType="button"
        options={t.options(["dearest", "latest"])}
        value={order}
        onChange={({ target }) => setUrl({ first: target.value as string }, { replace: true })}
      />
    </div>
  );
  return (
    <Section title={t("each")} lead={t("eachLead")} actions={orders}>
      <ListTable<Loss>
        source="lost_sales"
        options={{ args, poll: 60_000 }}
        columns={columns}
        pageSize={15}
        summary={(total) => total >= MOST && <p className="muted">{t("most", { n: MOST })}</p>}
        empty={<Blank title={t("none")} />}
      />
    </Section>
  );
}
