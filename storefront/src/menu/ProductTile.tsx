import { memo } from "react";
import { Link } from "react-router-dom";

import type { Product, Variant } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Badges } from "@/product/Badges";
import { atLoweredPrice, Was } from "@/promo/Was";
import { Icon } from "@/ui/Icon";
import { Picture } from "@/ui/Picture";
import { useWeights } from "@/weight/useWeights";

import { useTexts } from "./texts";
import type { TileProps } from "./TileProps";

type Props = TileProps & { product: Product };

export const ProductTile = memo(function ProductTile({ menu, item, preset, product }: Props) {
  const t = useTexts();
  const { money, hours } = useFormats();
  const { priceOf } = useWeights();
  const image = item.image ?? product.images?.[0];
  const hover = item.image ? undefined : product.images?.find(({ role }) => role === "HOVER");
  // A square picture may be too small for a long cell. It then stands beside the text.
  const isSquare = image !== undefined && !image.presets[preset];
  const isRoomy = preset === "detail" || preset === "tall";

  const onSale = product.variants.filter((variant) => variant.available).map(atLoweredPrice);
  const lowest = Math.min(...onSale.map((variant) => variant.from_price));
  const isExact = onSale.every((variant) => variant.price === lowest);
  const cheapest = onSale.find((variant) => variant.from_price === lowest);
  const { currency } = menu.restaurant;
  const priced = (variant: Variant) => priceOf(variant, currency) ?? money(variant.from_price, currency);
  const price = cheapest && priced(cheapest);
  const usual = cheapest?.lowered && product.variants.find(({ id }) => id === cheapest.id);
  const served = product.variants.find(({ id }) => id === product.default_variant_id)?.hours ?? product.hours;
  return (
    <article className={`tile ${preset} ${isSquare ? "beside" : ""} ${price ? "" : "off"}`}>
      <div className="frame">
        {image ? (
          <Picture image={image} preset={isSquare ? "card" : preset} alt="" />
        ) : (
          <div className="no-picture">
            <Icon name="dish" />
          </div>
        )}
        <Picture image={hover} preset={preset} alt="" className="hover" />
        <Badges product={product} />
      </div>
      <div className="caption">
        <h3>
          <Link to={`/${menu.restaurant.slug}/product/${product.slug}`} state="menu">
            {item.title ?? product.name}
          </Link>
        </h3>
        <p className="muted">{item.text ?? product.subtitle ?? product.composition}</p>
        {isRoomy && (item.text ?? product.subtitle) && <p className="muted">{product.composition}</p>}
        {!price && !!served?.length && <small>{t("served", { hours: hours(served) })}</small>}
        <span className="price">
          {price
            ? isExact
              ? price
              : t("from", { price })
            : t(product.is_alcohol ? "notOnline" : "unavailable")}
          {usual && <Was>{priced(usual)}</Was>}
        </span>
      </div>
    </article>
  );
});
