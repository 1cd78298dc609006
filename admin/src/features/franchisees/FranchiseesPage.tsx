import { BankOutlined } from "@ant-design/icons";
import { useState } from "react";
import { Link, useNavigate } from "react-router-dom";

import { eq, matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { FranchiseeDialog } from "@/shared/franchise/FranchiseeDialog";
import { useFranchiseTexts } from "@/shared/franchise/texts";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import { FranchiseeStatus, type Franchisee } from "./FranchiseeStatus";
import { useTexts } from "./texts";

export default function FranchiseesPage() {
  const t = useTexts();
  const franchise = useFranchiseTexts();
  const navigate = useNavigate();
  const [url] = useUrlState();
  const [isAdding, setAdding] = useState(false);
  const query = { or: matches(url.q, "name"), status: eq(url.status) };
  const columns: Column<Franchisee>[] = [
    {
      title: t("name"),
      sortBy: "name",
      render: (_, row) => (
        <Link to={`/franchisees/${row.id}`}>
          <strong>{row.name}</strong>
        </Link>
      ),
    },
    {
      title: t("entities"),
      className: "off-phone",
      render: (_, row) => row.legal_entities?.join(", ") || "—",
    },
    { title: t("status"), render: (_, row) => <FranchiseeStatus franchisee={row} /> },
    {
      title: t("openRestaurants"),
      className: "off-phone figure",
      align: "end",
      sortBy: "active_restaurants",
      dataIndex: "active_restaurants",
    },
  ];
  const add = useMe().may("franchise.write") && (
    <AddButton label={franchise("addFranchisee")} onClick={() => setAdding(true)} />
  );
  return (
    <Page title={t("title")} actions={add}>
      <ListTable<Franchisee>
        source="franchisees"
        query={{ ...query, order: "name,id" }}
        columns={columns}
        isFiltered={!!(query.or ?? query.status)}
        filters={
          <>
            <SearchFilter />
            <SelectFilter name="status" label={t("status")} options={t.options(["ACTIVE", "DISABLED"])} />
          </>
        }
        empty={<Blank title={t("none")} text={t("noneText")} icon={<BankOutlined />} />}
      />
      {isAdding && (
        <FranchiseeDialog onAdded={(id) => navigate(`/franchisees/${id}`)} onClose={() => setAdding(false)} />
      )}
    </Page>
  );
}
