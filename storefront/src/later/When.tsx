import "./later.css";

import { useEffect, useState } from "react";

import { dueAt } from "@/api/dueAt";
import { useRestaurant } from "@/api/menu";
import type { OrderTerms } from "@/api/types";
import { preview } from "@/preview/host";
import { Notice, Refusal } from "@/ui/Notice";
import { Segments } from "@/ui/Segments";

import { useTexts } from "./texts";
import { useDueText } from "./useDueText";
import { useSlots } from "./useSlots";

type Props = { terms: OrderTerms | undefined };

/** A chosen time stays in sight even if the restaurant has stopped taking pre-orders. */
export function useHasChoice(terms: OrderTerms | undefined) {
  const chosen = dueAt.useValue();
  return !preview && !!terms && (chosen !== null || terms.preorder_services.length > 0);
}

export const When = ({ terms }: Props) => useHasChoice(terms) && terms && <Choice terms={terms} />;

/** For the menu, where most guests want none of it. */
export function WhenChip({ terms }: Props) {
  const t = useTexts();
  const chosen = dueAt.useValue();
  const { whole } = useDueText(useRestaurant()?.timezone);
  const [isOpen, setOpen] = useState(false);
  if (!useHasChoice(terms) || !terms) return null;

  function toggle() {
    setOpen(!isOpen);
    if (!chosen) dueAt.set(isOpen ? null : "");
  }

  return (
    <div className="when-chip">
      <button type="button" className="chip" aria-expanded={isOpen} onClick={toggle}>
        {chosen ? t("menuFor", { moment: whole(chosen) }) : t("orderForLater")}
      </button>
      {isOpen && (
        <div className="panel">
          <Choice terms={terms} />
        </div>
      )}
    </div>
  );
}

function Choice({ terms }: { terms: OrderTerms }) {
  const t = useTexts();
  const chosen = dueAt.useValue();
  const isLater = chosen !== null;
  const { data: slots, error, refetch } = useSlots(terms, isLater);
  const first = chosen === "" ? slots?.[0] : undefined;
  useEffect(() => void (first && dueAt.set(first)), [first]);
  return (
    <div className="when">
      <Segments
        label={t("when")}
        value={isLater ? "later" : "now"}
        choices={(["now", "later"] as const).map((value) => ({ value, text: t(value) }))}
        onChange={(when) => dueAt.set(when === "later" ? "" : null)}
      />
      {isLater && slots?.length === 0 && <Notice tone="bad">{t("noSlots")}</Notice>}
      {chosen && !!slots?.length && <Slots slots={slots} chosen={chosen} />}
      {isLater && !slots && <Refusal error={error} onRetry={refetch} />}
    </div>
  );
}

function Slots({ slots, chosen }: { slots: string[]; chosen: string }) {
  const t = useTexts();
  const text = useDueText(useRestaurant()?.timezone);
  // A slot is written on the restaurant's clock, so it starts with its day there.
  const dayOf = (slot: string) => slot.slice(0, 10);
  const listed = slots.find((slot) => Date.parse(slot) === Date.parse(chosen));
  const days = slots.filter((slot, place) => dayOf(slot) !== dayOf(slots[place - 1] ?? ""));
  const day = dayOf(days.find((slot) => dayOf(slot) >= dayOf(listed ?? chosen)) ?? days[0] ?? "");

  function chooseDay(next: string) {
    const ofDay = slots.filter((slot) => dayOf(slot) === next);
    dueAt.set(ofDay.find((slot) => slot.slice(11) >= chosen.slice(11)) ?? ofDay[0] ?? chosen);
  }

  return (
    <>
      <div className="row">
        <select aria-label={t("day")} value={day} onChange={({ target }) => chooseDay(target.value)}>
          {days.map((slot) => (
            <option key={slot} value={dayOf(slot)}>
              {text.day(slot)}
            </option>
          ))}
        </select>
        <select
          aria-label={t("time")}
          aria-invalid={!listed}
          value={listed ?? ""}
          onChange={({ target }) => dueAt.set(target.value)}
        >
          {!listed && <option value="">—</option>}
          {slots
            .filter((slot) => dayOf(slot) === day)
            .map((slot) => (
              <option key={slot} value={slot}>
                {text.time(slot)}
              </option>
            ))}
        </select>
      </div>
      {!listed && <Notice tone="bad">{t("slotGone", { moment: text.whole(chosen) })}</Notice>}
      {listed && text.isElsewhere(listed) && <p className="muted">{t("restaurantClock")}</p>}
    </>
  );
}
