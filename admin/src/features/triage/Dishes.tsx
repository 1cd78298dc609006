import { Button } from "antd";
import { Link } from "react-router-dom";

import { eq, matches } from "@/api/filters";
import { useRows } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import type { Column } from "@/ui/ListTable";
import { useUrlState } from "@/ui/useUrlState";

import { choicesOf } from "./choices";
import { Kind } from "./Kind";
import { SuggestionList } from "./SuggestionList";
import { useTexts } from "./texts";
import type { Accepted, Dish, DishSuggestion, Nutrition } from "./types";

function Sizes({ dishes }: { dishes: Dish[] }) {
  const t = useTexts();
  const format = useFormats();
  return (
    <ul className="triage-sizes">
      {dishes.map((dish, index) => (
        <li
          key={index}
          title={[dish.name, dish.sku && t("sku", { sku: dish.sku })].filter(Boolean).join(" · ")}
        >
          <span className="muted">{dish.label ?? dish.size_name}</span>
          <span className="figure">{format.money(dish.price)}</span>
        </li>
      ))}
    </ul>
  );
}

function Figures({ nutrition }: { nutrition: Nutrition }) {
  const t = useTexts();
  const known = (["energy", "proteins", "fats", "carbs"] as const).filter((key) => nutrition[key] != null);
  return <small className="muted">{known.map((key) => t(key, { n: nutrition[key] })).join(" · ")}</small>;
}

export function Dishes({ onAccepted }: { onAccepted: (accepted: Accepted) => void }) {
  const t = useTexts();
  const [url, setUrl] = useUrlState();
  const all = useRows<DishSuggestion>("suggestions", { select: "kind,category,accounting_group" }).data;
  const columns: Column<DishSuggestion>[] = [
    {
      title: t("dish"),
      sortBy: "name",
      render: (_, row) => (
        <div className="triage-name">
          <strong>{row.name}</strong>
          {row.composition && <small>{row.composition}</small>}
          {row.nutrition && <Figures nutrition={row.nutrition} />}
        </div>
      ),
    },
    { title: t("sizes"), className: "figure", render: (_, row) => <Sizes dishes={row.dishes} /> },
    {
      title: t("category"),
      sortBy: "category",
      render: (_, row) => (
        <div className="triage-place">
          {row.category ?? "—"}
          {row.accounting_group !== row.category && <small className="muted">{row.accounting_group}</small>}
        </div>
      ),
    },
    {
      title: t("kind"),
      sortBy: "kind",
      render: (_, { kind, product_id, product, variant }) => (
        <Kind
          kind={kind}
          target={
            product_id && (
              <Link to={`/products/${product_id}`}>
                {[...new Set([product, variant])].filter(Boolean).join(", ")}
              </Link>
            )
          }
        />
      ),
    },
  ];
  return (
    <SuggestionList<DishSuggestion>
      source="suggestions"
      query={{
        or: matches(url.q, "name", "names_and_skus", "composition"),
        category: eq(url.category),
        accounting_group: eq(url.group),
        kind: eq(url.kind),
        id: eq(parseInt(url.suggestion ?? "") || undefined),
      }}
      filters={
        <>
          <SearchFilter label={t("searchDishes")} />
          <SelectFilter name="category" label={t("category")} options={choicesOf(all, (x) => x.category)} />
          <SelectFilter
            name="group"
            label={t("accountingGroup")}
            options={choicesOf(all, (x) => x.accounting_group)}
          />
          <SelectFilter name="kind" label={t("kind")} options={choicesOf(all, (x) => x.kind, t.code)} />
          {url.suggestion && <Button onClick={() => setUrl({ suggestion: null })}>{t("showAll")}</Button>}
        </>
      }
      columns={columns}
      itemsOf={(row) => row.item_ids}
      emptyText={t("noDishes")}
      onAccepted={onAccepted}
    />
  );
}
