import "./promo.css";
import "@/product/product.css";

import { useRef, useState } from "react";
import { useNavigate, useParams } from "react-router-dom";

import { useMenu } from "@/api/menu";
import { useQuote } from "@/api/quote";
import type { Choice, Menu, SetCard } from "@/api/types";
import { LineSummary } from "@/cart/LineSummary";
import { useCart } from "@/cart/useCart";
import { useFormats } from "@/i18n/formats";
import { useRefusals } from "@/i18n/refusals";
import { OptionGroup } from "@/product/OptionGroup";
import { DeadEnd } from "@/site/DeadEnds";
import { Loaded } from "@/ui/Loaded";
import { Notice, Refusal } from "@/ui/Notice";
import { Back, Page } from "@/ui/Page";
import { Picture } from "@/ui/Picture";

import { dishName, findDish } from "./dishes";
import { firstChoices, useSetTexts } from "./sets";
import { useTexts } from "./texts";
import { Was } from "./Was";

export function SetPage() {
  const wanted = Number(useParams().set);
  return (
    <Loaded query={useMenu()}>
      {(menu) => {
        const set = menu.sets?.find(({ id }) => id === wanted);
        return set ? <Shown key={set.id} menu={menu} set={set} /> : <DeadEnd why="notFound" />;
      }}
    </Loaded>
  );
}

type Pick = { variantId: number; touched: Record<string, Choice[]> };

function Shown({ menu, set }: { menu: Menu; set: SetCard }) {
  const t = useTexts();
  const refusals = useRefusals();
  const cart = useCart();
  const navigate = useNavigate();
  const { slug, currency } = menu.restaurant;
  const formats = useFormats();
  const money = (amount: number) => formats.money(amount, currency);
  const { about, conditions } = useSetTexts(set, currency);
  const [picks, setPicks] = useState<Record<string, Pick>>({});
  const [opened, setOpened] = useState<string>();
  const isAdded = useRef(false);

  const seats = firstChoices(set).flatMap(({ slot, n, choice }) => {
    const key = `seat-${slot}-${n}`;
    const { name, quantity, choices } = set.slots[slot]!;
    const own = picks[key];
    const pick = own && choices.some(({ variant_id }) => variant_id === own.variantId) ? own : undefined;
    const dish = findDish(menu, pick?.variantId ?? choice.variant_id, pick?.touched);
    const label = quantity > 1 ? t("seat", { name, n: n + 1 }) : name;
    return dish ? [{ ...dish, key, label, choices, pick, line: { ...dish.line, set_id: set.id, slot } }] : [];
  });
  const unfilled = seats.find((seat) => seat.unfilled);
  const lines = seats.map(({ line }) => line);
  const { quote, isCurrent, problems, failure, refetch } = useQuote(unfilled ? [] : lines, {
    isPartial: true,
  });
  const options = new Map(menu.options.map((option) => [option.id, option]));

  function add() {
    // The page outlasts the first of two quick taps.
    if (isAdded.current) return;
    isAdded.current = true;
    cart.add(lines.map((line, place) => ({ ...line, agreed_price: quote?.lines[place]?.unit_total })));
    navigate(`/${slug}`);
  }

  function showSeat(
    { key, label, choices, pick, product, groups, line }: (typeof seats)[number],
    place: number,
  ) {
    const change = (changes: Partial<Pick>) =>
      setPicks({ ...picks, [key]: { variantId: line.variant_id, touched: {}, ...changes } });
    // Two dishes may have the same groups, whose controls would clash.
    const isOpen = (opened ?? unfilled?.key) === key;
    return (
      <section key={key} className="panel stack seat" aria-label={label}>
        <div className="row">
          <Picture image={product.images?.[0]} preset="thumb" alt="" />
          <div className="field">
            <label htmlFor={key}>{label}</label>
            <select
              id={key}
              value={line.variant_id}
              onChange={({ target }) => change({ variantId: +target.value })}
            >
              {choices.map(({ variant_id, surcharge, available }) => {
                const dish = findDish(menu, variant_id);
                const note = available ? surcharge > 0 && `+${money(surcharge)}` : t("choiceOff");
                return (
                  <option key={variant_id} value={variant_id} disabled={!available}>
                    {[dish && dishName(dish.line), note].filter(Boolean).join(" · ")}
                  </option>
                );
              })}
            </select>
            <LineSummary line={{ ...line, variant_name: null }} />
            {groups.length > 0 && (
              <button
                type="button"
                className="link"
                aria-expanded={isOpen}
                onClick={() => setOpened(isOpen ? "" : key)}
              >
                {t("options")}
              </button>
            )}
          </div>
        </div>
        {isOpen &&
          groups.map((group) => (
            <OptionGroup
              key={group.id}
              {...{ group, options, currency }}
              choices={line.options}
              onChange={(own) => {
                setOpened(key);
                change({ touched: { ...pick?.touched, [group.id]: own } });
              }}
            />
          ))}
        {problems
          .filter((problem) => problem.line === place)
          .map((problem, number) => (
            <Notice key={number} tone="bad">
              {refusals.ofProblem(problem, options.get(problem.option_id!)?.name)}
            </Notice>
          ))}
      </section>
    );
  }

  return (
    <Page title={set.name} back={<Back to={`/${slug}`}>{t("menu")}</Back>}>
      <div className="columns">
        <div className="stack">{seats.map(showSeat)}</div>
        <div className="panel stack">
          <p className="prose">{about}</p>
          {conditions && <Notice>{`${conditions}. ${t("priceInCart")}`}</Notice>}
          {!!quote?.set_saving && <p className="saving">{t("saving", { money: money(quote.set_saving) })}</p>}
          <Refusal error={failure} onRetry={refetch} />
          {unfilled ? (
            <button
              className="button quiet"
              onClick={() => {
                setOpened(unfilled.key);
                document.getElementById(unfilled.key)?.scrollIntoView();
              }}
            >
              {t("chooseOptions", { name: unfilled.unfilled?.name ?? unfilled.label })}
            </button>
          ) : (
            <button className="button" disabled={!isCurrent} onClick={add}>
              {set.available ? t("addSet") : t("unavailable")}{" "}
              {quote && (
                <b>
                  {money(quote.total)}
                  {quote.discount > 0 && <Was>{money(quote.subtotal)}</Was>}
                </b>
              )}
            </button>
          )}
        </div>
      </div>
    </Page>
  );
}
