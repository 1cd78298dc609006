import { startTransition, useEffect, useState } from "react";
import { useLocation } from "react-router-dom";

import type { Category } from "@/api/types";
import { isAtTopOfServersPage } from "@/site/KeptPlace";

/** A little more than a screen holds. */
const SCREENFUL = matchMedia("(min-width: 672px)").matches ? 16 : 6;

/**
 * How many tiles of each category to draw. A whole menu at once would freeze a phone, so the first one
 * grows by a screen in each frame. One that has a place to scroll to is whole.
 */
export function useGrowingGrids(categories: Category[]) {
  const { key } = useLocation();
  const [firstKey] = useState(key);
  const [drawn, setDrawn] = useState(isAtTopOfServersPage() ? SCREENFUL : Infinity);
  const total = categories.reduce((sum, { grid }) => sum + grid.length, 0);
  useEffect(() => {
    if (drawn === Infinity) return;
    const next = drawn + SCREENFUL < total ? drawn + SCREENFUL : Infinity;
    const frame = requestAnimationFrame(() => startTransition(() => setDrawn(next)));
    return () => cancelAnimationFrame(frame);
  }, [drawn, total]);

  let left = key === firstKey ? drawn : Infinity;
  const counts = new Map<number, number>();
  for (const { id, grid } of categories) {
    counts.set(id, Math.min(left, grid.length));
    left -= counts.get(id)!;
  }
  return counts;
}
