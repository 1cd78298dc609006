import "./product.css";

import { useRef, useState } from "react";
import { Navigate, useLocation, useNavigate, useParams } from "react-router-dom";

import { useMenu, useProduct } from "@/api/menu";
import { useQuote } from "@/api/quote";
import type { Choice, Group, ProductReply, Variant } from "@/api/types";
import { useCart } from "@/cart/useCart";
import { ChooseHalf, Halves } from "@/halves/Halves";
import { halvePrices, useSecondHalf } from "@/halves/useSecondHalf";
import { useFormats } from "@/i18n/formats";
import { language } from "@/i18n/language";
import { useRefusals } from "@/i18n/refusals";
import { atLoweredPrice, Was } from "@/promo/Was";
import { Loaded } from "@/ui/Loaded";
import { Notice, Refusal } from "@/ui/Notice";
import { Back, useTitle } from "@/ui/Page";
import { Stepper } from "@/ui/Stepper";
import { exactly, stepDown } from "@/weight/quantities";
import { useWeights } from "@/weight/useWeights";

import { choicesFor, countIn } from "./choices";
import { Facts } from "./Facts";
import { Gallery } from "./Gallery";
import { OptionGroup } from "./OptionGroup";
import { Sizes } from "./Sizes";
import { useTexts } from "./texts";

export function ProductPage() {
  const slug = useParams().product!;
  return (
    <Loaded query={useProduct(slug)}>
      {(reply) =>
        reply.product.slug === slug ? (
          <Shown key={reply.product.id} {...reply} />
        ) : (
          <Navigate to={`/${reply.restaurant.slug}/product/${reply.product.slug}`} replace />
        )
      }
    </Loaded>
  );
}

function Shown({ restaurant, product, option_sets, options }: ProductReply) {
  const t = useTexts();
  const formats = useFormats();
  const refusals = useRefusals();
  const weights = useWeights();
  const cart = useCart();
  const navigate = useNavigate();
  const isFromMenu = useLocation().state === "menu";
  const category = useMenu().data?.categories.find(({ id }) => id === product.primary_category_id);
  const menuPath = `/${restaurant.slug}${category ? `#${category.slug}` : ""}`;
  useTitle(product.seo?.title ?? product.name);

  const [variantId, setVariantId] = useState(product.default_variant_id);
  const [touched, setTouched] = useState<Record<string, Choice[]>>({});
  const [dropped, setDropped] = useState<Choice[]>([]);
  const [wanted, setQuantity] = useState(0);
  const isAdded = useRef(false);

  const optionsById = new Map(options.map((option) => [option.id, option]));
  const nameOf = ({ option_id }: { option_id?: number }) => optionsById.get(option_id!)?.name ?? "";
  const groupsOf = (size: Variant) => option_sets.find(({ id }) => id === size.option_set_id)?.groups ?? [];
  const variant = product.variants.find(({ id }) => id === variantId) ?? product.variants[0]!;
  const groups = groupsOf(variant);
  const choices = choicesFor(groups, touched);
  const second = useSecondHalf(variant);
  const onHalf = second.chosen ? groups.filter((group) => group.is_splittable) : [];
  const unfilled =
    groups.find((group) => countIn(choices, group) < group.min) ??
    second.groups
      .filter((group) => countIn(second.choices, group) < group.min)
      .map(({ id, name }) => ({ id: `second-${id}`, name }))[0];
  const room = variant.max_per_order ? exactly(variant.max_per_order - cart.countOf(product.id)) : 999;
  const { unit, min = 1, step = 1 } = variant.sold_by ?? {};
  const quantity = Math.max(min, stepDown(Math.min(wanted, room), step));
  const line = { variant_id: variant.id, quantity, options: choices, second_half: second.line };
  const { quote, isCurrent, problems, failure, refetch } = useQuote(
    variant.available && !unfilled ? [line] : [],
    { isPartial: true },
  );

  function choose(changed: Group, own: Choice[]) {
    // Every group is settled as it stands, so nothing comes back from a size that was left.
    const settled = groups.map(({ id }) => [id, choices.filter((choice) => choice.group_id === id)]);
    setTouched({ ...Object.fromEntries(settled), [changed.id]: own });
    setDropped([]);
  }

  function changeSize(next: Variant) {
    const kept = choicesFor(groupsOf(next), touched);
    setDropped(choices.filter((c) => touched[c.group_id] && !kept.some((k) => k.option_id === c.option_id)));
    setVariantId(next.id);
  }

  function add() {
    // The page outlasts the first of two quick taps.
    if (isAdded.current) return;
    isAdded.current = true;
    cart.add([
      {
        ...line,
        product_id: product.id,
        product_name: second.line ? `½ ${product.name} + ½ ${second.line.product_name}` : product.name,
        variant_name: variant.name === product.name ? null : variant.name,
        unit,
        sold_by: variant.sold_by,
        agreed_price: quote?.lines[0]?.unit_total,
        options: choices.map((choice) => ({
          ...choice,
          name: nameOf(choice),
          half: onHalf.some(({ id }) => id === choice.group_id) ? 1 : undefined,
        })),
      },
    ]);
    // Going back keeps the guest's place in the menu.
    if (isFromMenu) navigate(-1);
    else navigate(menuPath);
  }

  const weight =
    variant.weight &&
    `${variant.weight.value.toLocaleString(language.get())} ${t.code(variant.weight.unit) ?? ""}`;
  const { intro, composition } = { ...product, ...variant };
  const hours = variant.hours ?? product.hours;
  const most = variant.max_per_order;
  const left = variant.available && variant.max_quantity;
  const notes = [
    variant.name !== product.name && variant.name,
    weights.priceOf(atLoweredPrice(variant), restaurant.currency) ?? weight,
    variant.lowered?.name,
    hours?.length && t("served", { hours: formats.hours(hours) }),
    !product.is_sold_alone && t("notAlone"),
    most &&
      (unit ? t("weightPerOrder", { amount: weights.amount(most, unit) }) : t("perOrder", { count: most })),
    left && (unit ? t("weightLeft", { amount: weights.amount(left, unit) }) : t("left", { count: left })),
    product.is_alcohol && formats.money(variant.price, restaurant.currency),
    product.is_alcohol ? t("alcohol") : product.is_adults_only && t("adultsOnly"),
  ];
  const facts = <Facts product={product} variant={variant} composition={intro && composition} />;
  const showGroup = (group: Group) => (
    <OptionGroup
      key={group.id}
      group={group}
      options={optionsById}
      currency={restaurant.currency}
      unit={unit}
      choices={choices}
      onChange={(own) => choose(group, own)}
    />
  );
  return (
    <div className="page">
      <Back to={menuPath}>{category?.name ?? t("menu")}</Back>
      <div className="product">
        <Gallery key={variant.id} product={product} variant={variant} />
        <div className="stack">
          <header>
            <h1>{product.seo?.h1 ?? product.name}</h1>
            <p className="muted">{notes.filter(Boolean).join(" · ")}</p>
            {/* Above the texts, or a phone would show "Add to cart" and no sizes. */}
            <Sizes product={product} variant={variant} currency={restaurant.currency} onChange={changeSize} />
            {dropped.length > 0 && <Notice>{t("dropped", { names: dropped.map(nameOf).join(", ") })}</Notice>}
            {product.subtitle && <p className="subtitle">{product.subtitle}</p>}
            <p className="prose">{intro ?? composition}</p>
            <ul className="chips">
              {product.tags.map(({ slug, name }) => (
                <li key={slug}>{name}</li>
              ))}
            </ul>
          </header>
          <ChooseHalf second={second} currency={restaurant.currency} />
          {groups.filter((group) => !onHalf.includes(group)).map(showGroup)}
          <Halves second={second} currency={restaurant.currency} first={product.name}>
            {onHalf.map(halvePrices).map(showGroup)}
            {facts}
          </Halves>
          {!second.chosen && facts}
          <div className="buy">
            {problems.map((problem, place) => (
              <Notice key={place} tone="bad">
                {refusals.ofProblem(
                  problem,
                  nameOf(problem) ||
                    groups.find(({ id }) => id === problem.group_id)?.name ||
                    (problem.field === "second_half" ? second.line?.product_name : null),
                  unit,
                )}
              </Notice>
            ))}
            <Refusal error={failure} onRetry={refetch} />
            <Stepper
              name={product.name}
              value={quantity}
              min={min}
              step={step}
              unit={unit}
              max={Math.min(variant.max_quantity ?? room, room)}
              onChange={setQuantity}
            />
            {!variant.available || room < min ? (
              <button className="button" disabled>
                {variant.available ? t("limitInCart") : t(product.is_alcohol ? "notOnline" : "unavailable")}
              </button>
            ) : unfilled ? (
              <button
                className="button quiet"
                onClick={() => document.getElementById(`group-${unfilled.id}`)?.scrollIntoView()}
              >
                {t("chooseFirst", { name: unfilled.name ?? t("extras") })}
              </button>
            ) : (
              <button
                className="button"
                disabled={!isCurrent}
                aria-busy={!isCurrent && !failure && problems.length === 0}
                onClick={add}
              >
                {t("addToCart")}{" "}
                {quote && (
                  <b>
                    {formats.money(quote.total, restaurant.currency)}
                    {quote.discount > 0 && <Was>{formats.money(quote.subtotal, restaurant.currency)}</Was>}
                  </b>
                )}
              </button>
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
