import { BarController, BarElement, CategoryScale, Chart, Legend, LinearScale, Tooltip } from "chart.js";
import type { ChartOptions } from "chart.js";
import { useEffect, useRef } from "react";

Chart.register(BarController, BarElement, CategoryScale, Legend, LinearScale, Tooltip);

export type Bars = {
  /** What a screen reader says of the plot. */
  title: string;
  labels: string[];
  /** The first is the subject, and a second is what it is compared with. */
  series: { name: string; values: (number | null)[]; colour?: string }[];
  format: (value: number) => string;
  /** Lays the bars down, for labels that are names. */
  isRanking?: boolean;
  /** Makes the series parts of one bar. Each then needs its colour. */
  isStacked?: boolean;
};

const COLOURS = ["#17694f", "#b4bdb8"];
const LABEL_LETTERS = 18;

function describe({ labels, series, format, isRanking, isStacked }: Bars): ChartOptions<"bar"> {
  const shorten = (text = "") =>
    text.length > LABEL_LETTERS ? `${text.slice(0, LABEL_LETTERS - 1)}…` : text;
  const [labelAxis, valueAxis] = isRanking ? (["y", "x"] as const) : (["x", "y"] as const);
  const level = { maxRotation: 0, autoSkipPadding: 12 };
  return {
    animation: false,
    maintainAspectRatio: false,
    indexAxis: labelAxis,
    interaction: { mode: "index", axis: labelAxis, intersect: false },
    scales: {
      [labelAxis]: {
        stacked: isStacked,
        grid: { display: false },
        ticks: { ...level, autoSkip: !isRanking, callback: (at) => shorten(labels[Number(at)]) },
      },
      [valueAxis]: {
        stacked: isStacked,
        beginAtZero: true,
        ticks: { ...level, precision: 0, maxTicksLimit: 6, callback: (value) => format(Number(value)) },
      },
    },
    plugins: {
      legend: { display: series.length > 1, position: "bottom", labels: { boxWidth: 12 } },
      tooltip: { callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${format(Number(raw))}` } },
    },
  };
}

export default function BarChart(bars: Bars) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    Chart.defaults.font.family = getComputedStyle(canvas.current).fontFamily;
    const datasets = bars.series.map(({ name, values, colour }, index) => ({
      label: name,
      data: values,
      backgroundColor: colour ?? COLOURS[index],
      maxBarThickness: 48,
    }));
    const data = { labels: bars.labels, datasets };
    const chart = new Chart(canvas.current, { type: "bar", data, options: describe(bars) });
    return () => chart.destroy();
  }, [bars]);
  return <canvas ref={canvas} role="img" aria-label={bars.title} />;
}
