import { useState, type Key } from "react";

import { listAll } from "@/api/client";
import { queryClient, useRows, type Options } from "@/api/queries";
import type { AnyRow, Query, SourceOf } from "@/api/types";

/** The ticked rows of a list: some of those on screen, or all that match its filters. */
export function useTicks<R extends AnyRow>(
  source: SourceOf<R>,
  query: Query,
  args: Options<R[]>["args"],
  shown: R[],
  rowKey: (row: R) => Key,
) {
  const filter = JSON.stringify([source, query, args]);
  const [ticks, setTicks] = useState<{ keys: Key[]; allOf?: string }>({ keys: [] });
  const isAll = ticks.allOf === filter;
  const matching = useRows<R>(source, query, { args, enabled: isAll }).data;
  const keys = new Set(ticks.keys);
  // No action may reach a row that a filter hides, or one that came to match after the choice was made.
  const rows = ((isAll && matching) || shown).filter((row) => keys.has(rowKey(row)));
  return {
    rows,
    tick: (keys: Key[]) => setTicks({ keys, allOf: isAll && keys.length ? filter : undefined }),
    async tickAll() {
      const all = await listAll<R>(source, query, args);
      queryClient.setQueryData(["rows", source, query, args], all);
      setTicks({ keys: all.map(rowKey), allOf: filter });
    },
  };
}
