import { ShoppingOutlined } from "@ant-design/icons";
import { useState } from "react";
import { Link, useLocation } from "react-router-dom";

import { listAll } from "@/api/client";
import { eq, holds } from "@/api/filters";
import { useMe } from "@/api/me";
import type { Query } from "@/api/types";
import { CopyButton } from "@/shared/media/CopyButton";
import { CopyReport } from "@/shared/media/CopyReport";
import { Picture } from "@/shared/media/Picture";
import { ExportButton } from "@/shared/spreadsheets/ExportButton";
import { AddButton } from "@/ui/AddButton";
import { Ago } from "@/ui/Ago";
import { Blank } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ListTable, type Column } from "@/ui/ListTable";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import { BulkButtons, BulkDialog, type Bulk } from "./Bulk";
import { useBadges, useCategories, useLabel, useOptions, useTags } from "./choices";
import { NewProduct } from "./NewProduct";
import "./products.css";
import { ProductStatus } from "./ProductStatus";
import { useTexts } from "./texts";
import type { Product } from "./types";
import { usePriceRange } from "./usePriceRange";

const STATUSES = ["PUBLISHED", "DRAFT", "ARCHIVED"] as const;
const ONLY = {
  withIncidents: "open_incidents.gt.0",
  withoutImage: "image_id.is.null",
  withoutCategory: "category_ids.eq.{}",
  withoutVariants: "variant_ids.eq.{}",
  onlySecret: "is_secret.is.true",
};
// The rows of a search can be filtered only by the columns that are selected.
const COLUMNS =
  "id,version,name,status,is_secret,open_incidents,image_id,category_ids,tag_ids,badge_ids,option_ids,variant_ids,min_price,max_price,updated_at";

function useColumns(): Column<Product>[] {
  const t = useTexts();
  const priceRange = usePriceRange();
  const label = useLabel();
  const categories = useCategories();
  const { search } = useLocation();
  return [
    {
      title: t("product"),
      sortBy: "name",
      render: (_, row) => (
        <div className="product-cell">
          <Picture id={row.image_id} size={44} />
          <div>
            <Link to={`/products/${row.id}`} state={{ listSearch: search }}>
              {row.name}
            </Link>
            <small className="muted">{t("variantCount", { n: row.variant_ids.length })}</small>
          </div>
        </div>
      ),
    },
    { title: t("status"), sortBy: "status", render: (_, row) => <ProductStatus product={row} /> },
    {
      title: t("category_ids"),
      render: (_, row) => row.category_ids.map((id) => label(categories, id)).join(", ") || "—",
    },
    {
      title: <abbr title={t("iikoPriceHint")}>{t("iikoPrice")}</abbr>,
      sortBy: "min_price",
      align: "end",
      className: "figure",
      render: (_, row) => priceRange(row),
    },
    {
      title: t("changed"),
      sortBy: "updated_at",
      className: "muted off-phone",
      render: (_, row) => <Ago at={row.updated_at} />,
    },
  ];
}

export default function ProductsPage() {
  const t = useTexts();
  const mayEdit = useMe().may("catalog.write");
  const [url] = useUrlState();
  const [isAdding, setAdding] = useState(false);
  const [bulk, setBulk] = useState<Bulk | null>(null);

  const query = url.q?.trim().slice(0, 100);
  const only = Object.entries(ONLY).find(([name]) => name === url.only)?.[1];
  const filters: Query = {
    status: eq(url.status),
    category_ids: holds(url.category),
    tag_ids: holds(url.tag),
    badge_ids: holds(url.badge),
    option_ids: holds(url.option),
    and: only && `(${only})`,
  };
  const isFiltered = !!query || Object.values(filters).some(Boolean);
  // The search gives rows of the same view, and its own order is the best match first.
  const source = (query ? "search_products" : "products") as "products";
  const args = query ? { query } : undefined;
  const listIds = async () =>
    (await listAll<Product>(source, { ...filters, select: COLUMNS, order: "id" }, args)).map(({ id }) => id);
  const addButton = mayEdit && <AddButton label={t("newProduct")} onClick={() => setAdding(true)} />;

  return (
    <Page
      title={t("products")}
      actions={
        <>
          <CopyButton />
          {mayEdit && <ExportButton listIds={isFiltered ? listIds : undefined} />}
          {addButton}
        </>
      }
    >
      <CopyReport onlyRecent />
      <ListTable<Product>
        source={source}
        options={{ args }}
        query={{ ...filters, select: COLUMNS, order: query && !url.sort ? undefined : "name,id" }}
        pageSize={50}
        wraps
        columns={useColumns()}
        rowName={(row) => row.name}
        isFiltered={isFiltered}
        filters={
          <div className="row grow product-filters">
            <SearchFilter label={t("searchProducts")} />
            <SelectFilter name="status" label={t("status")} options={t.options(STATUSES)} />
            <SelectFilter name="category" label={t("category")} options={useCategories()} />
            <SelectFilter name="tag" label={t("tag")} options={useTags()} />
            <SelectFilter name="badge" label={t("badge")} options={useBadges()} />
            <SelectFilter name="option" label={t("option")} options={useOptions()} />
            <SelectFilter name="only" label={t("only")} options={t.options(Object.keys(ONLY))} />
          </div>
        }
        empty={
          <Blank
            title={t("noProducts")}
            text={t("noProductsText")}
            icon={<ShoppingOutlined />}
            action={<Link to="/triage">{t("toTriage")}</Link>}
          />
        }
        bulk={
          mayEdit
            ? (products, clear) => <BulkButtons onChoose={(action) => setBulk({ action, products, clear })} />
            : undefined
        }
      />
      {/* Outside the table, whose ticked rows may leave the filter while the dialog is open. */}
      {bulk && <BulkDialog {...bulk} onClose={() => setBulk(null)} />}
      {isAdding && <NewProduct onClose={() => setAdding(false)} />}
    </Page>
  );
}
