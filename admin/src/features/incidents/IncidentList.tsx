import { CheckOutlined } from "@ant-design/icons";
import { Button, Grid } from "antd";
import { useState } from "react";
import { Link, useLocation } from "react-router-dom";

import { eq, holds, matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { RestaurantFilter } from "@/shared/restaurants/RestaurantFilter";
import { useRestaurantName } from "@/shared/restaurants/useRestaurants";
import { ActionButton } from "@/ui/ActionButton";
import { Ago } from "@/ui/Ago";
import { Blank } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { Status } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import { Dismiss } from "./Dismiss";
import { TYPES, useKinds } from "./kinds";
import { useTexts } from "./texts";
import { toneOf, type Incident } from "./types";
import { useGist } from "./useGist";

function useColumns(isOpen: boolean, isWide: boolean): Column<Incident>[] {
  const t = useTexts();
  const kinds = useKinds();
  const gist = useGist();
  const nameOf = useRestaurantName();
  const { search } = useLocation();
  const link = (row: Incident) => {
    const query = new URLSearchParams(search);
    query.set("id", `${row.id}`);
    return <Link to={`?${query}`}>{row.subject}</Link>;
  };
  const what = (row: Incident) => (
    <>
      <Status tone={isOpen ? toneOf(row.severity) : "plain"}>{kinds.code(row.type)}</Status>
      <small className="muted">{gist(row)}</small>
    </>
  );
  const where = ({ restaurant_ids: ids }: Incident) =>
    ids.length > 2 ? t("restaurantCount", { n: ids.length }) : ids.map(nameOf).join(" · ");
  const outcome = (row: Incident) => kinds.code(row.resolution ?? "CAUSE_GONE");

  if (!isWide) {
    const card = (row: Incident) => (
      <div className="incident-cell incident-card">
        {link(row)}
        {what(row)}
        <small className="muted">
          {[!isOpen && outcome(row), where(row)].filter(Boolean).map((part) => `${part} · `)}
          <Ago at={row.detected_at} />
        </small>
      </div>
    );
    return [{ title: t("subject"), render: (_, row) => card(row) }];
  }
  return [
    {
      title: t("subject"),
      sortBy: "subject",
      render: (_, row) => (
        <div className="incident-cell">
          {link(row)}
          {!row.product_id && <small className="muted">{t("option")}</small>}
        </div>
      ),
    },
    {
      title: t("type"),
      sortBy: "urgency",
      render: (_, row) => <div className="incident-cell">{what(row)}</div>,
    },
    { title: t("where"), render: (_, row) => where(row) || "—" },
    {
      title: t("found"),
      sortBy: "detected_at",
      className: "muted",
      render: (_, row) => <Ago at={row.detected_at} />,
    },
    {
      title: t("outcome"),
      hidden: isOpen,
      render: (_, row) => (
        <div className="incident-cell">
          {outcome(row)}
          <small className="muted">{row.note}</small>
        </div>
      ),
    },
  ];
}

export function IncidentList({ isOpen }: { isOpen: boolean }) {
  const t = useTexts();
  const kinds = useKinds();
  const [url] = useUrlState();
  const mayEdit = useMe().may("catalog.write") && isOpen;
  const isWide = Grid.useBreakpoint().md ?? true;
  const [dismissing, setDismissing] = useState<Incident[] | null>(null);
  const filters = {
    or: matches(url.q, "subject"),
    type: eq(url.type),
    restaurant_ids: holds(url.restaurant),
  };
  function bulk(rows: Incident[]) {
    const ids = rows.filter(({ type }) => type === "POSSIBLE_REPLACEMENT").map(({ id }) => id);
    return (
      <>
        <Button onClick={() => setDismissing(rows)}>{t("dismissTicked")}</Button>
        {ids.length > 0 && (
          <ActionButton
            type="primary"
            run={() => change("accept_replacements", { incident_ids: ids })}
            done={t("reboundMany")}
          >
            {t("acceptReplacements", { n: ids.length })}
          </ActionButton>
        )}
      </>
    );
  }
  return (
    <>
      <ListTable<Incident>
        source="incidents"
        query={{
          ...filters,
          status: isOpen ? "eq.OPEN" : "neq.OPEN",
          order: isOpen ? "urgency.desc,id.desc" : "resolved_at.desc,id.desc",
        }}
        options={{ poll: 15_000 }}
        columns={useColumns(isOpen, isWide)}
        showHeader={isWide}
        rowName={(row) => row.subject}
        isFiltered={Object.values(filters).some(Boolean)}
        filters={
          <>
            <SearchFilter label={t("search")} />
            <SelectFilter name="type" label={t("type")} options={kinds.options(TYPES)} />
            <RestaurantFilter />
          </>
        }
        empty={
          <Blank
            title={t(isOpen ? "noneOpen" : "noneClosed")}
            text={isOpen && t("noneOpenText")}
            icon={<CheckOutlined />}
          />
        }
        bulk={mayEdit ? bulk : undefined}
      />
      {dismissing && <Dismiss incidents={dismissing} onClose={() => setDismissing(null)} />}
    </>
  );
}
