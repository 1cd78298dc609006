import "./cart.css";

import { Link } from "react-router-dom";

import { useMenu } from "@/api/menu";
import type { Menu, NamedLine, Problem, Quote } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { useRefusals } from "@/i18n/refusals";
import { SetMark } from "@/promo/SetMark";
import { Was } from "@/promo/Was";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Picture } from "@/ui/Picture";
import { Stepper } from "@/ui/Stepper";
import { DishComment } from "@/wishes/DishComment";
import { useWeights } from "@/weight/useWeights";

import { LineSummary } from "./LineSummary";
import { useTexts } from "./texts";
import { identity, useCart } from "./useCart";

type Props = { menu: Menu; quote: Quote | undefined; problems: Problem[] };

export function CartLines({ menu, quote, problems }: Props) {
  const t = useTexts();
  const { money } = useFormats();
  const { amount, perUnit } = useWeights();
  const cart = useCart();
  // For a moment after a line is removed, the quote is still of the old ones.
  const totals = quote?.lines.length === cart.lines.length ? quote.lines : [];
  return (
    <ul className="lines">
      {cart.lines.map((line, place) => {
        const product = menu.products.find(({ id }) => id === line.product_id);
        const name = line.product_name;
        const path = product && `/${menu.restaurant.slug}/product/${product.slug}`;
        const { total, unit_total = 0, discount = 0 } = totals[place] ?? {};
        const agreed = line.agreed_price ?? unit_total;
        const own = problems.filter((problem) => problem.line === place);
        const variant = product?.variants.find(({ id }) => id === line.variant_id);
        const { unit, min = 1, step = 1 } = (variant ?? line).sold_by ?? {};
        const each = (price: number) => {
          const text = money(price, menu.restaurant.currency);
          return unit ? perUnit(text, unit) : text;
        };
        // A secret product is not in the menu, so only a problem tells its limit.
        const limit = variant?.max_per_order ?? own.find(({ code }) => code === "ABOVE_MAX_PER_ORDER")?.limit;
        return (
          <li key={identity(line)}>
            <Picture image={product?.images?.[0]} preset="thumb" alt="" />
            <div className="about">
              <h3>{path ? <Link to={path}>{name}</Link> : name}</h3>
              <LineSummary line={line} />
              <SetMark setId={line.set_id} quote={quote} />
              {limit && own.length === 0 && (
                <p className="muted">
                  {unit
                    ? t("weightPerOrder", { amount: amount(limit, unit) })
                    : t("perOrder", { count: limit })}
                </p>
              )}
              {unit_total > agreed && (
                <p className="dearer">
                  {t("priceRose", {
                    before: each(agreed),
                    now: each(unit_total),
                  })}
                </p>
              )}
              <div className="row">
                <Stepper
                  name={name}
                  value={line.quantity}
                  min={min}
                  step={step}
                  unit={unit}
                  max={limit ? limit - cart.countOf(line.product_id) + line.quantity : 999}
                  onChange={(quantity) => cart.change(line, { quantity })}
                />
                <b>
                  {total !== undefined && money(total - discount, menu.restaurant.currency)}
                  {discount > 0 && <Was>{money(total!, menu.restaurant.currency)}</Was>}
                </b>
              </div>
            </div>
            <button
              type="button"
              className="round remove"
              aria-label={t("remove", { name })}
              onClick={() => cart.change(line, { quantity: 0 })}
            >
              <Icon name="cross" />
            </button>
            <DishComment line={line} onChange={(comment) => cart.change(line, { comment })} />
            {own.map((problem, number) => (
              <LineProblem key={number} line={{ ...line, unit }} problem={problem} path={path} />
            ))}
          </li>
        );
      })}
    </ul>
  );
}

function LineProblem({ line, problem, path }: { line: NamedLine; problem: Problem; path?: string }) {
  const t = useTexts();
  const refusals = useRefusals();
  const cart = useCart();
  const menu = useMenu().data;
  const half = problem.field === "second_half" ? line.second_half : undefined;
  const chosen = (half ?? line).options.find(({ option_id }) => option_id === problem.option_id);
  const subject = problem.option_id
    ? (chosen ?? menu?.options.find(({ id }) => id === problem.option_id))
    : menu?.option_sets.flatMap(({ groups }) => groups).find(({ id }) => id === problem.group_id);
  const remove = () => cart.change(line, { quantity: 0 });
  function drop() {
    const options = (half ?? line).options.filter((option) => option !== chosen);
    cart.change(line, half ? { second_half: { ...half, options } } : { options });
  }
  return (
    <Notice tone="bad">
      {refusals.ofProblem(problem, subject?.name ?? half?.product_name, line.unit)}
      {chosen && problem.can_drop ? (
        <button type="button" className="link" onClick={drop}>
          {t("dropOption")}
        </button>
      ) : path && (problem.option_id || problem.group_id) ? (
        <Link className="link" to={path} onClick={remove}>
          {t("chooseAgain")}
        </Link>
      ) : problem.code === "NOT_SOLD_ALONE" ? (
        <Link className="link" to={`/${menu?.restaurant.slug}`}>
          {t("addDish")}
        </Link>
      ) : (
        // While some are left, the stepper mends it.
        !problem.limit && (
          <button type="button" className="link" onClick={remove}>
            {t("dropLine")}
          </button>
        )
      )}
    </Notice>
  );
}
