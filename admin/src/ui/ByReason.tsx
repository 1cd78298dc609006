import type { ReactNode } from "react";

type Item = { key: string | number; reason: string; name: ReactNode };

const LONGEST_UNFOLDED = 3;

/** Says each reason once, the commonest first, and folds a long list of names under it. */
export function ByReason({ items }: { items: Item[] }) {
  const groups = new Map<string, Map<Item["key"], ReactNode>>();
  for (const { key, reason, name } of items) {
    groups.set(reason, (groups.get(reason) ?? new Map()).set(key, name));
  }
  return [...groups]
    .sort(([, a], [, b]) => b.size - a.size)
    .map(([reason, names]) => (
      <details key={reason} open={names.size <= LONGEST_UNFOLDED}>
        <summary>
          {reason}&nbsp;({names.size})
        </summary>
        <ul className="reasons" tabIndex={0}>
          {[...names].map(([key, name]) => (
            <li key={key}>{name}</li>
          ))}
        </ul>
      </details>
    ));
}
