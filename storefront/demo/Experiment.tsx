import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type FormEvent } from "react";

import { http } from "@/api/http";
import type { Menu } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Field } from "@/ui/Field";
import { Notice, Refusal } from "@/ui/Notice";

import { useTexts } from "./texts";

type Dish = {
  state: "OK" | "INVALID" | "MISSING";
  price: number;
  is_stopped: boolean;
  is_refused: boolean;
  incidents: { id: number; type: string }[];
};
type Action = "stop" | "unstop" | "delete" | "restore" | "recreate" | "refuse" | "accept";
type Change = { action: Action } | { price: number };

/** Changes one dish in the simulator, and shows what each side makes of it. */
export function Experiment({ menu, variantId }: { menu: Menu; variantId: number }) {
  const t = useTexts();
  const formats = useFormats();
  const money = (amount: number) => formats.money(amount, menu.restaurant.currency);
  const which = { restaurant: menu.restaurant.slug, variant_id: variantId };
  const { data: dish, error } = useQuery({
    queryKey: ["demo dish", which],
    queryFn: () => http<Dish>("/demo/api/dish", { body: which }),
    refetchInterval: 1000,
  });
  const change = useMutation({
    mutationFn: (body: Change) =>
      http(`/demo/api/${"price" in body ? "reprice" : "change"}`, { body: { ...which, ...body } }),
    onMutate: () => ({ before: dish }),
  });
  const [typed, setTyped] = useState("");
  const [isBadPrice, setBadPrice] = useState(false);
  if (!dish) return error ? <Refusal error={error} /> : <p aria-busy />;

  function reprice(event: FormEvent) {
    event.preventDefault();
    const text = typed.replace(/[\s₽]/g, "").replace(",", ".");
    const isGood = /^\d+(\.\d\d?)?$/.test(text) && Number(text) <= 100_000;
    setBadPrice(!isGood);
    if (isGood) change.mutate({ price: Math.round(Number(text) * 100) });
  }

  const variant = menu.products.flatMap(({ variants }) => variants).find(({ id }) => id === variantId);
  const isGone = dish.state === "MISSING";
  const isRecreated = dish.incidents.some(({ type }) => type === "POSSIBLE_REPLACEMENT");
  const actions: Action[] = [
    dish.is_stopped ? "unstop" : "stop",
    dish.is_refused ? "accept" : "refuse",
    isGone ? "restore" : "delete",
    "recreate",
  ];
  const inIiko = isGone ? dish.state : dish.is_stopped ? "stopped" : dish.is_refused ? "refused" : dish.state;
  const isNoChange = change.variables && "price" in change.variables && change.variables.price === dish.price;
  const isWaiting = change.context?.before === dish && !change.isError && !isNoChange;
  return (
    <>
      <div className="chips">
        {actions.map((action, place) => (
          <button
            key={place}
            className="chip"
            disabled={isWaiting || isRecreated || (isGone && place < 2)}
            onClick={() => change.mutate({ action })}
          >
            {t(action)}
          </button>
        ))}
      </div>
      <form className="row" onSubmit={reprice}>
        <Field
          name="price"
          label={t("price")}
          inputMode="decimal"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button className="chip" disabled={isWaiting || isGone}>
          {t("reprice")}
        </button>
      </form>
      {isBadPrice && <Notice tone="bad">{t("badPrice")}</Notice>}
      <Refusal error={change.error} />
      <dl className="facts" aria-live="polite">
        <div>
          <dt>{t("inIiko")}</dt>
          <dd>
            {t(isWaiting ? "waiting" : inIiko, { price: money(dish.price) })}
            {inIiko === "refused" && variant?.available && <small> {t("orderIt")}</small>}
          </dd>
        </div>
        <div>
          <dt>{t("onSite")}</dt>
          <dd>
            {variant?.available
              ? t(isGone ? "lastGood" : "onSale", { price: money(variant.price) })
              : t("offSale")}
          </dd>
        </div>
        <div>
          <dt>{t("forStaff")}</dt>
          {dish.incidents.map(({ id, type }) => (
            <dd key={id}>
              <a href={`/admin/incidents?id=${id}`} target="_blank">
                {t.code(type) ?? t("incident")}
              </a>
            </dd>
          ))}
          <dd>{dish.incidents.length > 0 ? <small>{t("loginHint")}</small> : t("noIncident")}</dd>
        </div>
      </dl>
    </>
  );
}
