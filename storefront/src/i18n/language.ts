import { stored } from "@/lib/stored";
import { preview } from "@/preview/host";

export const language = stored<"en" | "ru">(
  "language",
  preview?.language ?? (navigator.language.startsWith("ru") ? "ru" : "en"),
);

export type Texts<Key extends string = string> = Record<Key, readonly [en: string, ru: string]>;
type Values = Record<string, string | number | null | undefined>;

/** Makes a hook that gives `t(key, values)`. `t.code` words a code of the API's, if it is known. */
export function defineTexts<Key extends string>(texts: Texts<Key>) {
  return function useTexts() {
    const side = language.useValue() === "en" ? 0 : 1;
    const t = (key: Key, values: Values = {}) =>
      texts[key][side].replace(/{(\w+)}/g, (_, name: string) => `${values[name] ?? ""}`);
    const code = (name: string | null, values?: Values) =>
      name && Object.hasOwn(texts, name) ? t(name as Key, values) : undefined;
    return Object.assign(t, { code });
  };
}
