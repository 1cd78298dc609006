import { useState } from "react";
import { useParams } from "react-router-dom";

import { useMenu } from "@/api/menu";
import type { Menu } from "@/api/types";
import { Icon } from "@/ui/Icon";

import { Experiment } from "./Experiment";
import { useTexts } from "./texts";
import { Till } from "./Till";

export function Panel() {
  const t = useTexts();
  const menu = useMenu().data;
  const { product } = useParams();
  const [isOpen, setOpen] = useState(false);
  if (!menu?.products.length) return null;
  if (!isOpen) {
    return (
      <button className="demo-tab" onClick={() => setOpen(true)}>
        {t("open")}
      </button>
    );
  }
  return (
    <aside
      className="demo-panel stack"
      aria-label={t("title")}
      onKeyDown={({ key }) => key === "Escape" && setOpen(false)}
    >
      <div>
        <div className="row">
          <h2>{t("title")}</h2>
          <button className="round" aria-label={t("close")} autoFocus onClick={() => setOpen(false)}>
            <Icon name="cross" />
          </button>
        </div>
        <p className="muted">{t("hint")}</p>
      </div>
      <Chooser key={product} menu={menu} slug={product} />
      <Till restaurant={menu.restaurant.slug} />
    </aside>
  );
}

/** Starts at the product on screen, or else at the one that heads the menu. */
function Chooser({ menu, slug }: { menu: Menu; slug: string | undefined }) {
  const t = useTexts();
  const first = menu.products.find((product) => product.slug === (slug ?? "pepperoni")) ?? menu.products[0]!;
  const [variantId, setVariantId] = useState(first.default_variant_id);
  return (
    <>
      <select
        aria-label={t("dish")}
        value={variantId}
        onChange={({ target }) => setVariantId(Number(target.value))}
      >
        {menu.products.flatMap(({ name, variants }) =>
          variants.map((variant) => (
            <option key={variant.id} value={variant.id}>
              {[name, !name.endsWith(variant.name ?? "") && variant.name].filter(Boolean).join(", ")}
            </option>
          )),
        )}
      </select>
      <Experiment key={variantId} menu={menu} variantId={variantId} />
    </>
  );
}
