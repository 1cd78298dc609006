import { defineTexts } from "@/i18n/texts";

export const useValueNames = defineTexts({
  true: ["On", "Включено"],
  false: ["Off", "Выключено"],
  greyed: ["Shown as unavailable", "Показывать недоступными"],
  hidden: ["Left out of the menu", "Убирать из меню"],
  ru: ["Russian", "Русский"],
  en: ["English", "Английский"],
  seconds: [
    "{n, plural, one {second} other {seconds}}",
    "{n, plural, one {секунда} many {секунд} other {секунды}}",
  ],
  minutes: [
    "{n, plural, one {minute} other {minutes}}",
    "{n, plural, one {минута} many {минут} other {минуты}}",
  ],
  hours: ["{n, plural, one {hour} other {hours}}", "{n, plural, one {час} many {часов} other {часа}}"],
  days: ["{n, plural, one {day} other {days}}", "{n, plural, one {день} many {дней} other {дня}}"],
});

/** Gives a function that puts a setting's stored text into the reader's words. */
export function useSettingValue() {
  const t = useValueNames();
  return (value: string) => {
    const [, n, unit] = /^([\d.]+) (second|minute|hour|day)s?$/.exec(value) ?? [];
    return n ? `${n} ${t(`${unit}s` as "days", { n: Number(n) })}` : t.code(value);
  };
}
