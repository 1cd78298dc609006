import "./promo.css";

import { Link } from "react-router-dom";

import type { Menu, SetCard } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Picture } from "@/ui/Picture";

import { firstChoices, useSetTexts } from "./sets";
import { useTexts } from "./texts";

export function SetCards({ menu }: { menu: Menu }) {
  const t = useTexts();
  if (!menu.sets) return null;
  return (
    <section className="category">
      <header>
        <h2>{t("sets")}</h2>
      </header>
      <div className="grid">
        {menu.sets.map((set) => (
          <Card key={set.id} menu={menu} set={set} />
        ))}
      </div>
    </section>
  );
}

function Card({ menu, set }: { menu: Menu; set: SetCard }) {
  const t = useTexts();
  const { slug, currency } = menu.restaurant;
  const price = useFormats().money(set.from_price, currency);
  const { about, conditions, saving } = useSetTexts(set, currency);
  const isExact = set.slots.every(({ choices }) => choices.every(({ surcharge }) => surcharge === 0));
  return (
    <article className={`tile wide ${set.available ? "" : "off"}`}>
      <div className="frame set-pictures">
        {firstChoices(set)
          .slice(0, 3)
          .map(({ choice }, place) => (
            <Picture
              key={place}
              image={menu.products.find(({ id }) => id === choice.product_id)?.images?.[0]}
              preset="card"
              alt=""
            />
          ))}
      </div>
      <div className="caption">
        <h3>
          <Link to={`/${slug}/set/${set.id}`}>{set.name}</Link>
        </h3>
        <p className="muted">{about}</p>
        {conditions && <small>{conditions}</small>}
        {saving && <span className="saving">{saving}</span>}
        <span className="price">
          {!set.available ? t("unavailable") : isExact ? price : t("fromPrice", { price })}
        </span>
      </div>
    </article>
  );
}
