import { useTexts } from "./texts";
import type { DescriptionChange } from "./types";

const WORD = /([\p{L}\p{N}]+)/u;

/** Marks the words that the other text lacks. */
function Marked({ text, other }: { text: string; other: string | null }) {
  const known = new Set(other?.toLowerCase().split(WORD));
  return text
    .split(WORD)
    .map((part, index) =>
      index % 2 && !known.has(part.toLowerCase()) ? <mark key={index}>{part}</mark> : part,
    );
}

/** iiko's description before and after, once for each way in which sizes and restaurants changed. */
export function DescriptionChanges({ changes = [] }: { changes?: DescriptionChange[] }) {
  const t = useTexts();
  return changes.map((change, index) => (
    <dl key={index} className="incident-texts">
      <div>
        <dt>{t("before")}</dt>
        <dd>{change.old ? <Marked text={change.old} other={change.new} /> : t("noDescription")}</dd>
      </div>
      <div>
        <dt>{t("now")}</dt>
        <dd>
          <Marked text={change.new} other={change.old} />
        </dd>
      </div>
    </dl>
  ));
}
