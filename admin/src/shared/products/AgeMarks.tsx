import { defineTexts } from "@/i18n/texts";
import { FlagField } from "@/ui/fields";

import { plainFields } from "./plainFields";

const useTexts = defineTexts({
  ...plainFields,
  adultsOnlyHint: [
    "For energy drinks: the guest confirms their age, and the courier is told to check it.",
    "Для энергетиков: гость подтверждает возраст, а курьеру передаётся просьба его проверить.",
  ],
  alcoholHint: [
    "It is shown in the menu but cannot be ordered, as the law forbids selling it online.",
    "Виден в меню, но заказать его нельзя: дистанционная продажа запрещена законом.",
  ],
});

/** The 18+ and alcohol marks of a product or an option. */
export function AgeMarks() {
  const t = useTexts();
  return (
    <div className="columns">
      <FlagField name="is_adults_only" label={t("is_adults_only")} extra={t("adultsOnlyHint")} />
      <FlagField name="is_alcohol" label={t("is_alcohol")} extra={t("alcoholHint")} />
    </div>
  );
}
