import { useCallback } from "react";

import { language } from "./language";

// The server writes English. A key in server/*.json is one of its format strings, and in the
// translation `{1}` stands for the first `%s` as it came, and `{1*}` for it translated in turn.

type Topic = Partial<Record<"sentences" | "words", Record<string, string>>>;
const TOPICS = Object.values(import.meta.glob<Topic>("./server/*.json", { eager: true, import: "default" }));

function templates(kind: keyof Topic) {
  const literalLength = (english: string) => english.replaceAll("%s", "").length;
  return TOPICS.flatMap((topic) => Object.entries(topic[kind] ?? {}))
    .sort(([a], [b]) => literalLength(b) - literalLength(a))
    .map(([english, translation]) => {
      const pattern = english.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("%s", "(.*?)");
      // A hint, or a person's own words, may follow a sentence.
      const rest = english.endsWith(".") ? "(?: (?<rest>.*))?" : "";
      return { shape: new RegExp(`^${pattern}${rest}$`, "s"), translation };
    });
}

const SENTENCES = templates("sentences");
const PARTS = [...SENTENCES, ...templates("words")];

function inRussian(english: string, known = SENTENCES): string {
  const best = known
    .map(({ shape, translation }) => ({ match: shape.exec(english), translation }))
    .find(({ match }) => match);
  if (!best?.match) return english;
  const { match, translation } = best;
  const said = translation.replace(/\{(\d)(\*?)\}/g, (_, place, isNested) => {
    const value = match[place] ?? "";
    return isNested ? inRussian(value, PARTS) : value;
  });
  return match.groups?.rest ? `${said} ${inRussian(match.groups.rest)}` : said;
}

const FOR_A_TERMINAL = /[`«]vitrina [a-z]|(:|add) --[a-z-]+\.$/;

/** The server words some failures for its command line too. A page has buttons for that advice. */
function withoutCommands(text: string) {
  const sentences = text.split(/(?<=\.) /);
  return sentences.filter((sentence) => !FOR_A_TERMINAL.test(sentence)).join(" ") || text;
}

/** Gives an error, or any sentence that the server wrote, in the reader's language. */
export function useServerText() {
  const lang = language.useValue();
  return useCallback(
    (source: Error | string | null | undefined) => {
      const english = source instanceof Error ? source.message : (source ?? "");
      return withoutCommands(lang === "ru" ? inRussian(english) : english);
    },
    [lang],
  );
}
