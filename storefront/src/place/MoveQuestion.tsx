import { useCallback } from "react";

import type { ListedRestaurant, Problem } from "@/api/types";
import { identity, type CartLine } from "@/cart/useCart";
import { useFormats } from "@/i18n/formats";
import { useRefusals } from "@/i18n/refusals";

import type { CartThere } from "./priceAt";
import { useTexts } from "./texts";
import type { Destination } from "./useDestination";

export type Move = {
  restaurant: ListedRestaurant;
  destination: Destination;
  before?: CartThere;
  after: CartThere;
  changes: { line: CartLine; was?: number; price?: number; problem?: Problem }[];
};

type Props = { move: Move; onAccept: () => void; onCancel: () => void };

const nameOf = ({ product_name, variant_name }: CartLine) =>
  variant_name && variant_name !== product_name ? `${product_name}, ${variant_name}` : product_name;

/** What changes in the cart at another restaurant. */
export function MoveQuestion({ move: { restaurant, before, after, changes }, onAccept, onCancel }: Props) {
  const t = useTexts();
  const refusals = useRefusals();
  const { money } = useFormats();
  const open = useCallback((dialog: HTMLDialogElement | null) => dialog?.showModal(), []);
  const title = t("moveTitle", { name: restaurant.name });
  const sums = (was: number | undefined, now: number) => (
    <span className="was-now">
      {was !== undefined && was !== now && (
        <del>
          <span className="unseen">{t("was")} </span>
          {money(was, restaurant.currency)}
        </del>
      )}{" "}
      <b>{money(now, restaurant.currency)}</b>
    </span>
  );
  const why = ({ options }: CartLine, problem: Problem) =>
    problem.code === "UNKNOWN_VARIANT"
      ? t("notSoldThere")
      : refusals.ofProblem(problem, options.find(({ option_id }) => option_id === problem.option_id)?.name);
  const [was, now] = [before?.quote, after.quote];
  const isWhole = !changes.some(({ problem }) => problem);
  return (
    <dialog ref={open} className="panel question" aria-label={title} onClose={onCancel}>
      <div className="stack">
        <h2>{title}</h2>
        <p className="muted">{t("moveHint")}</p>
        <ul className="changes">
          {changes.map(({ line, was, price, problem }) => (
            <li key={identity(line)} className="row">
              {nameOf(line)}
              {problem ? (
                <span className="gone">{why(line, problem)}</span>
              ) : (
                price !== undefined && sums(was, price)
              )}
            </li>
          ))}
          {now && now.discount !== (was?.discount ?? 0) && (
            <li className="row">
              {t("discountThere")} {sums(was?.discount, now.discount)}
            </li>
          )}
          {now && (was ? now.fee !== was.fee : now.delivery) && (
            <li className="row">
              {t("fee")} {sums(was?.fee, now.fee)}
            </li>
          )}
          {now && (
            <li className="row">
              <b>{t(isWhole ? "total" : "totalOfRest")}</b>{" "}
              {sums(isWhole ? was?.total : undefined, now.total)}
            </li>
          )}
        </ul>
        <button type="button" className="button" onClick={onAccept}>
          {t("moveCart")}
        </button>
        <button type="button" className="button quiet" onClick={onCancel}>
          {t("cancel")}
        </button>
      </div>
    </dialog>
  );
}
