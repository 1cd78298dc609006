import { useParams } from "react-router-dom";

import { useMenu } from "@/api/menu";
import type { Category, Menu } from "@/api/types";
import { DeadEnd } from "@/site/DeadEnds";
import { Loaded } from "@/ui/Loaded";
import { Back, Page } from "@/ui/Page";

import { Section } from "./MenuPage";
import { useTexts } from "./texts";

export function CategoryPage() {
  const slug = useParams().category;
  return (
    <Loaded query={useMenu()}>
      {(menu) => {
        const category = menu.categories.find((listed) => listed.slug === slug);
        return category ? <Shown menu={menu} category={category} /> : <DeadEnd why="notFound" />;
      }}
    </Loaded>
  );
}

function Shown({ menu, category }: { menu: Menu; category: Category }) {
  const back = <Back to={`/${menu.restaurant.slug}#${category.slug}`}>{useTexts()("menu")}</Back>;
  return (
    <Page title={category.seo?.h1 ?? category.name} back={back}>
      <p className="prose">{category.description}</p>
      <Section menu={menu} category={category} isAlone />
    </Page>
  );
}
