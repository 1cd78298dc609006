import { IntlMessageFormat } from "intl-messageformat";
import { useMemo } from "react";

import { COMMON } from "./common";
import { language, type Language } from "./language";

/** English and Russian, as ICU messages: `{n, plural, one {# dish} other {# dishes}}`. */
export type Text = readonly [en: string, ru: string];
type Values = Record<string, string | number | null | undefined>;

export function say(text: Text, lang: Language, values?: Values): string {
  const message = text[lang === "en" ? 0 : 1];
  if (!values) return message;
  return new IntlMessageFormat(message, lang, undefined, { ignoreTag: true }).format(values) as string;
}

/**
 * Makes a hook that gives `t(key, values)`. `t.code(x)` names a code of the database's, or shows it,
 * and `t.options(codes)` lists several for a choice.
 */
export function defineTexts<Key extends string>(texts: Record<Key, Text>) {
  const all = { ...COMMON, ...texts };
  return function useTexts() {
    const lang = language.useValue();
    return useMemo(() => {
      const t = (key: Key | keyof typeof COMMON, values?: Values) => say(all[key], lang, values);
      const code = (name: string | null | undefined, otherwise = name ?? "") =>
        name && Object.hasOwn(texts, name) ? t(name as Key) : otherwise;
      const options = (codes: readonly string[]) => codes.map((value) => ({ value, label: code(value) }));
      return Object.assign(t, { code, options });
    }, [lang]);
  };
}

/** For a component with no texts of its own. */
export const useCommon = defineTexts({});
