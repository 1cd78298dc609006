import "./menu.css";

import { useEffect, useState } from "react";
import { Link, useLocation, useSearchParams } from "react-router-dom";

import { useMenu, useSearch } from "@/api/menu";
import { useTerms } from "@/api/orders";
import type { Category, Menu } from "@/api/types";
import { NotTakingOrders } from "@/cart/NotTakingOrders";
import { useFormats } from "@/i18n/formats";
import { WhenChip } from "@/later/When";
import { useSettled } from "@/lib/useSettled";
import { SetCards } from "@/promo/SetCards";
import { Icon } from "@/ui/Icon";
import { Loaded } from "@/ui/Loaded";
import { useTitle } from "@/ui/Page";
import { Picture } from "@/ui/Picture";

import { CategoryLinks } from "./CategoryLinks";
import { Grid } from "./Grid";
import { useTexts } from "./texts";
import { useGrowingGrids } from "./useGrowingGrids";

export const MenuPage = () => <Loaded query={useMenu()}>{(menu) => <Shown menu={menu} />}</Loaded>;

/** A link to a category is followed before the menu has loaded, when there is nothing to scroll to. */
function useFirstAnchor() {
  const [{ hash }] = useState(useLocation());
  useEffect(() => {
    const section = document.getElementById(hash.slice(1));
    if (!section || scrollY > 0) return;
    // Unlike scrollIntoView, this moves no page that frames the site.
    const margin = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    scrollTo({ top: section.getBoundingClientRect().top - margin, behavior: "instant" });
  }, [hash]);
}

function Shown({ menu }: { menu: Menu }) {
  const t = useTexts();
  const [parameters, setParameters] = useSearchParams();
  const asked = parameters.get("q") ?? "";
  // The address follows a moment later, too late to keep the caret in its place.
  const [draft, setDraft] = useState<string | null>(null);
  const query = useSettled(asked.trim());
  const title = t("menuOf", { name: menu.restaurant.name });
  const top = menu.categories.filter((category) => category.parent_id === null);
  // Unlike the menu, the terms come from the database each time.
  const terms = useTerms(120_000).data;
  useTitle(title);
  useFirstAnchor();
  return (
    <>
      <h1 className="unseen">{title}</h1>
      <NotTakingOrders terms={terms} />
      <div className="toolbar">
        <label className="search">
          <Icon name="search" />
          <input
            type="search"
            aria-label={t("search")}
            placeholder={t("search")}
            maxLength={100}
            value={draft ?? asked}
            onBlur={() => setDraft(null)}
            onChange={({ target: { value } }) => {
              setDraft(value);
              setParameters(value ? { q: value } : {}, { replace: true });
            }}
          />
        </label>
        {!asked && <CategoryLinks categories={top.filter((category) => category.show_in_menu)} />}
      </div>
      <WhenChip terms={terms} />
      {top.length === 0 && <p className="blank muted">{t("emptyMenu")}</p>}
      {asked && query ? (
        <Results menu={menu} query={query} />
      ) : (
        <>
          <SetCards menu={menu} />
          <Sections menu={menu} categories={top} />
        </>
      )}
    </>
  );
}

function Sections({ menu, categories }: { menu: Menu; categories: Category[] }) {
  const counts = useGrowingGrids(menu.categories);
  return categories.map((category) => (
    <Section key={category.id} menu={menu} category={category} counts={counts} />
  ));
}

type SectionProps = { menu: Menu; category: Category; isAlone?: boolean; counts?: Map<number, number> };

export function Section({ menu, category, isAlone, counts }: SectionProps) {
  const t = useTexts();
  const formats = useFormats();
  const Heading = category.parent_id === null ? "h2" : "h3";
  return (
    <section className="category" id={category.slug}>
      <header>
        <div>
          {isAlone ? (
            <h2 className="unseen">{category.name}</h2>
          ) : (
            <Heading>
              <Link to={`/${menu.restaurant.slug}/category/${category.slug}`}>{category.name}</Link>
            </Heading>
          )}
          {category.short_description && <p className="muted">{category.short_description}</p>}
          {category.hours && <p className="muted">{t("served", { hours: formats.hours(category.hours) })}</p>}
        </div>
        <Picture image={category.image} preset="category" alt="" />
      </header>
      <Grid menu={menu} items={category.grid} count={counts?.get(category.id)} />
      {menu.categories
        .filter((child) => child.parent_id === category.id)
        .map((child) => (
          <Section key={child.id} menu={menu} category={child} counts={counts} />
        ))}
    </section>
  );
}

function Results({ menu, query }: { menu: Menu; query: string }) {
  const t = useTexts();
  return (
    <Loaded query={useSearch(query)}>
      {(found) => (
        <section className="category">
          <header role="status">
            <div>
              <h2>{found.length > 0 ? t("found", { count: found.length }) : t("nothingFound", { query })}</h2>
              {found.length === 0 && <p className="muted">{t("nothingFoundHint")}</p>}
            </div>
          </header>
          <Grid menu={menu} items={found.map(({ id }) => ({ type: "product", product_id: id }))} />
        </section>
      )}
    </Loaded>
  );
}
