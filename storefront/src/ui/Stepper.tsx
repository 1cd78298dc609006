import type { Unit } from "@/api/types";
import { useTexts } from "@/i18n/texts";
import { exactly, stepDown } from "@/weight/quantities";
import { useWeights } from "@/weight/useWeights";

import { Icon } from "./Icon";

type Props = {
  name: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  unit?: Unit;
  onChange: (value: number) => void;
};

/** A value that is between steps, or below the minimum, moves to the next one that is allowed. */
export function Stepper({ name, value, min, max, step = 1, unit, onChange }: Props) {
  const t = useTexts();
  const { amount } = useWeights();
  const more = Math.max(min, exactly(stepDown(value, step) + step));
  return (
    <span className="stepper" data-empty={value === 0}>
      <button
        type="button"
        aria-label={t("fewer", { name })}
        disabled={value <= min}
        onClick={() => onChange(stepDown(value - 0.001, step))}
      >
        <Icon name="minus" />
      </button>
      <span aria-live="polite">{unit ? amount(value, unit) : value}</span>
      <button
        type="button"
        aria-label={t("more", { name })}
        disabled={more > exactly(max)}
        onClick={() => onChange(more)}
      >
        <Icon name="plus" />
      </button>
    </span>
  );
}
