import { useState } from "react";
import { Link, useNavigate } from "react-router-dom";

import { matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import { TextField } from "@/ui/fields";
import { SearchFilter } from "@/ui/Filters";
import { FormDialog } from "@/ui/FormDialog";
import { ListTable } from "@/ui/ListTable";
import { Page } from "@/ui/Page";
import { Status } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import { CategoryTabs } from "../CategoryTabs";
import { useTexts } from "../texts";
import { CategoryLinks } from "./CategoryLinks";
import type { Grid } from "./grid";

export default function GridsPage() {
  const t = useTexts();
  const navigate = useNavigate();
  const mayWrite = useMe().may("catalog.write");
  const [url] = useUrlState();
  const [isAdding, setAdding] = useState(false);
  const add = async (fields: { name: string }) =>
    navigate(`/categories/grids/${(await change("save_grid", { fields })).id}`);
  return (
    <Page
      title={t("title")}
      lead={t("gridsLead")}
      actions={mayWrite && <AddButton label={t("addGrid")} onClick={() => setAdding(true)} />}
    >
      <CategoryTabs />
      <ListTable<Omit<Grid, "items" | "version">>
        source="grids"
        query={{ select: "id,name,category_ids,item_count", or: matches(url.q, "name"), order: "name,id" }}
        filters={<SearchFilter />}
        isFiltered={!!url.q}
        empty={<Blank title={t("noGrids")} />}
        columns={[
          {
            title: t("name"),
            sortBy: "name",
            render: (_, { id, name }) => <Link to={`/categories/grids/${id}`}>{name}</Link>,
          },
          {
            title: t("usedBy"),
            render: (_, { category_ids: ids }) =>
              ids.length ? <CategoryLinks ids={ids} /> : <Status>{t("unused")}</Status>,
          },
          {
            title: t("items"),
            sortBy: "item_count",
            dataIndex: "item_count",
            align: "end",
            className: "figure",
          },
        ]}
      />
      {isAdding && (
        <FormDialog title={t("addGrid")} ok={t("add")} onSubmit={add} onClose={() => setAdding(false)}>
          <TextField name="name" label={t("gridName")} extra={t("gridNameHint")} isRequired autoFocus />
        </FormDialog>
      )}
    </Page>
  );
}
