import { CheckCircleOutlined } from "@ant-design/icons";
import { useLocation, useMatch } from "react-router-dom";

import { eq, holds, matches } from "@/api/filters";
import { useCount } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { RestaurantFilter } from "@/shared/restaurants/RestaurantFilter";
import { PageTabs } from "@/shared/tabs/PageTabs";
import { Blank } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ListTable } from "@/ui/ListTable";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import { Finding, type Oddity } from "./Finding";
import "./oddities.css";
import { useTexts } from "./texts";

const KINDS = ["DUPLICATE_NAME", "LARGER_IS_CHEAPER", "SAME_WEIGHT", "WEIGHT_MISMATCH"] as const;
// Most menus lack nutrition by the dozen, so that has a tab of its own.
const LACKING = "eq.NO_NUTRITION";
const MISTAKEN = "neq.NO_NUTRITION";

export default function OdditiesPage() {
  const t = useTexts();
  const format = useFormats();
  const [url] = useUrlState();
  const isNutrition = !!useMatch("/oddities/nutrition");
  const filters = { restaurant_ids: holds(url.restaurant), or: matches(url.q, "name", "skus") };
  const mistakes = useCount("iiko_oddities", { ...filters, select: "kind", kind: MISTAKEN }).data;
  const lacking = useCount("iiko_oddities", { ...filters, select: "kind", kind: LACKING }).data;
  const counted = (text: string, n?: number) => (n == null ? text : `${text} (${format.number(n)})`);
  const kept = new URLSearchParams(useLocation().search);
  kept.delete("page");
  kept.delete("kind");
  return (
    <Page title={t("title")} lead={t("lead")}>
      <PageTabs
        label={t("title")}
        tabs={{
          [`/oddities?${kept}`]: counted(t("mistakes"), mistakes),
          [`/oddities/nutrition?${kept}`]: counted(t("NO_NUTRITION"), lacking),
        }}
      />
      <div className="section">
        <ListTable<Oddity>
          key={String(isNutrition)}
          source="iiko_oddities"
          query={{
            ...filters,
            kind: isNutrition ? LACKING : (eq(url.kind) ?? MISTAKEN),
            order: "kind,name,id",
          }}
          columns={[{ title: t("dish"), render: (_, row) => <Finding oddity={row} /> }]}
          showHeader={false}
          isFiltered={!!(filters.or || url.kind)}
          filters={
            <>
              <SearchFilter label={t("search")} />
              <RestaurantFilter />
              {!isNutrition && <SelectFilter name="kind" label={t("kind")} options={t.options(KINDS)} />}
            </>
          }
          empty={
            <Blank
              icon={<CheckCircleOutlined />}
              title={t(isNutrition ? "noneLacking" : "noMistakes")}
              text={!isNutrition && t("noMistakesText")}
            />
          }
        />
      </div>
    </Page>
  );
}
