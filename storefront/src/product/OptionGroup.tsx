import { useState } from "react";

import type { Choice, Group, Offer, Option, Unit } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Picture } from "@/ui/Picture";
import { Stepper } from "@/ui/Stepper";
import { useWeights } from "@/weight/useWeights";

import { countIn, quantityOf } from "./choices";
import { useTexts } from "./texts";

const SHOWN_AT_FIRST = 6;

type Props = {
  /** For a group that is on the page twice. */
  id?: string;
  group: Group;
  options: Map<number, Option>;
  currency: string;
  /** Of a weighed dish. */
  unit?: Unit;
  choices: Choice[];
  onChange: (inGroup: Choice[]) => void;
};

/** The editor's wish, unless that control could not fill the group. */
function controlOf({ ui_type, min, max, options }: Group) {
  if (min > 1 && options.some((offer) => offer.max > 1)) return "COUNTER";
  if (max === 1 || (ui_type === "RADIO" && min <= 1)) return "ONE";
  if (ui_type === "CHECKBOX" || options.every((offer) => offer.max <= 1)) return "MANY";
  return "COUNTER";
}

export function OptionGroup({ group, id = group.id, options, currency, unit, choices, onChange }: Props) {
  const t = useTexts();
  const { money } = useFormats();
  const { perUnit } = useWeights();
  const [isOpen, setOpen] = useState(false);
  const control = controlOf(group);
  const room = group.max - countIn(choices, group);
  const cut = group.is_collapsed ? 0 : group.options.length > SHOWN_AT_FIRST + 2 ? SHOWN_AT_FIRST : Infinity;
  const limits = [
    group.min === 1 && t("required"),
    group.min > 1 && t("atLeast", { count: group.min }),
    group.max > 1 && control !== "ONE" && t("upTo", { count: group.max }),
    group.free > 0 && t("free", { count: group.free }),
  ];

  function set({ option_id }: Offer, quantity: number) {
    const others = choices.filter((c) => c.group_id === group.id && c.option_id !== option_id);
    onChange([...(control === "ONE" ? [] : others), { group_id: group.id, option_id, quantity }]);
  }

  function row(offer: Offer, place: number) {
    const quantity = quantityOf(choices, group, offer.option_id);
    const option = options.get(offer.option_id);
    if (!option || (!isOpen && place >= cut && quantity === 0)) return null;
    const price = `+${money(offer.price, currency)}`;
    const notes = offer.available
      ? [
          option.is_adults_only && "18+",
          offer.price > 0 && (unit && !offer.is_per_line ? perUnit(price, unit) : price),
          offer.free > 0 && t("free", { count: offer.free }),
        ]
      : [t(option.is_alcohol ? "notOnline" : "soldOut")];
    const most = offer.available ? Math.min(offer.max, control === "ONE" ? Infinity : quantity + room) : 0;
    const Row = control === "COUNTER" ? "div" : "label";
    return (
      <Row key={offer.option_id} className="option" data-chosen={quantity > 0} data-off={!offer.available}>
        <Picture image={option.image} preset="option" alt="" />
        {option.color && <span className="swatch" style={{ background: option.color }} />}
        <span className="what">
          {option.name} <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
        {control === "COUNTER" ? (
          <Stepper
            name={option.name}
            value={quantity}
            min={offer.min}
            max={most}
            onChange={(n) => set(offer, n)}
          />
        ) : (
          <input
            type={control === "ONE" && group.min > 0 ? "radio" : "checkbox"}
            name={id}
            checked={quantity > 0}
            disabled={quantity === 0 && most < 1}
            onChange={({ target }) => set(offer, target.checked ? Math.max(1, offer.min) : 0)}
          />
        )}
      </Row>
    );
  }

  return (
    <fieldset className="group" id={`group-${id}`}>
      <legend>
        {group.name ?? t("extras")} <small>{limits.filter(Boolean).join(" · ")}</small>
      </legend>
      {group.hint && <p className="muted">{group.hint}</p>}
      <div className="options">{group.options.map(row)}</div>
      {cut < group.options.length && (
        <button type="button" className="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t("showFewer") : t("showAll", { count: group.options.length })}
        </button>
      )}
    </fieldset>
  );
}
