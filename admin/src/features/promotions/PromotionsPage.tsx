import { PercentageOutlined } from "@ant-design/icons";
import { Link, useNavigate } from "react-router-dom";

import { matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { useFormats } from "@/i18n/formats";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { useUrlState } from "@/ui/useUrlState";

import { Frame, TillsWarning } from "./Frame";
import { PromotionStatus, useGist, type Promotion } from "./promotion";
import { useTexts } from "./texts";

const STATUSES = ["LIVE", "SCHEDULED", "BUDGET_LOW", "USED_UP", "ENDED", "OFF"];

export default function PromotionsPage() {
  const t = useTexts();
  const format = useFormats();
  const gist = useGist();
  const me = useMe();
  const navigate = useNavigate();
  const [url] = useUrlState();
  const ownerOf = (row: Promotion) =>
    me.isHeadOffice ? row.franchisee_name : row.franchisee_id === null && t("headOffice");
  const figure = (field: "uses" | "cost" | "revenue"): Column<Promotion> => ({
    title: t(field),
    sortBy: field,
    align: "end",
    className: "off-phone figure nowrap",
    render: (_, row) => (field === "uses" ? format.number(row.uses) : format.money(row[field])),
  });
  const columns: Column<Promotion>[] = [
    {
      title: t("name"),
      sortBy: "name",
      render: (_, row) => (
        <>
          <Link to={`/promotions/${row.id}`}>
            <strong>{row.name}</strong>
          </Link>
          <div className="muted">{[gist(row), ownerOf(row)].filter(Boolean).join(" · ")}</div>
        </>
      ),
    },
    { title: t("status"), render: (_, row) => <PromotionStatus status={row.status} /> },
    ...(["uses", "cost", "revenue"] as const).map(figure),
  ];
  const add = me.may("promotions.write") && (
    <AddButton label={t("newPromotion")} onClick={() => navigate("/promotions/new")} />
  );
  return (
    <Frame actions={add}>
      <TillsWarning />
      <ListTable<Promotion>
        source="promotions"
        query={{
          or: matches(url.q, "name", "code"),
          status: url.status && `eq.${url.status}`,
          order: "id.desc",
        }}
        columns={columns}
        filters={
          <>
            <SearchFilter />
            <SelectFilter name="status" label={t("status")} options={t.options(STATUSES)} />
          </>
        }
        isFiltered={!!(url.q || url.status)}
        empty={<Blank title={t("none")} text={t("noneText")} icon={<PercentageOutlined />} />}
      />
    </Frame>
  );
}
