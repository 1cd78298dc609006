import { lazy, Suspense } from "react";

import type { Bars } from "./BarChart";

const BarChart = lazy(() => import("./BarChart"));

/** Bars, whose library is loaded when it is first needed. Show the same figures in a table beside it. */
export function Plot(bars: Bars) {
  const height = bars.isRanking ? 70 + bars.labels.length * 20 * bars.series.length : 280;
  return (
    <div className="plot" style={{ height }}>
      <Suspense>
        <BarChart {...bars} />
      </Suspense>
    </div>
  );
}
