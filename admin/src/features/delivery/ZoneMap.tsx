import type { MouseEvent } from "react";

import { useFormats } from "@/i18n/formats";

import { colourOf, type Point, type Zone } from "./delivery";
import { useTexts } from "./texts";

const [WIDTH, HEIGHT, MARGIN] = [600, 440, 28];
const KILOMETRES_IN_DEGREE = 111.2;

/** Fits points into the picture, north up and to one scale both ways. */
function fit(points: Point[]) {
  const span = (values: number[]) => {
    const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    return { middle: (low + high) / 2, size: Math.max(high - low, 0.001) };
  };
  const east = span(points.map(([longitude]) => longitude));
  const north = span(points.map(([, latitude]) => latitude));
  const squeeze = Math.cos((north.middle * Math.PI) / 180);
  const scale = Math.min((WIDTH - 2 * MARGIN) / (east.size * squeeze), (HEIGHT - 2 * MARGIN) / north.size);
  return {
    kilometre: scale / KILOMETRES_IN_DEGREE,
    place: ([longitude, latitude]: Point) => ({
      x: WIDTH / 2 + (longitude - east.middle) * squeeze * scale,
      y: HEIGHT / 2 - (latitude - north.middle) * scale,
    }),
    pointAt: (x: number, y: number): Point => [
      east.middle + (x - WIDTH / 2) / squeeze / scale,
      north.middle - (y - HEIGHT / 2) / scale,
    ],
  };
}

type Props = { zones: Zone[]; home?: Point; tried?: Point; onPick?: (point: Point) => void };

export function ZoneMap({ zones, home, tried, onPick }: Props) {
  const t = useTexts();
  const { number } = useFormats();
  const corners = zones.flatMap((zone) => zone.outline);
  const { kilometre, place, pointAt } = fit(home ? [...corners, home] : corners);
  const ruler = 10 ** Math.floor(Math.log10(WIDTH / 3 / kilometre));
  const [homeAt, triedAt] = [home && place(home), tried && place(tried)];

  function pick({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    onPick?.(pointAt(x, y));
  }

  return (
    <figure className="zone-map">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("map")} onClick={pick}>
        {zones.map(({ position, name, outline }) => (
          <polygon
            key={position}
            color={colourOf(zones, name)}
            points={outline.map((corner) => Object.values(place(corner))).join(" ")}
          >
            <title>{name}</title>
          </polygon>
        ))}
        {homeAt && <rect x={homeAt.x - 6} y={homeAt.y - 6} width={12} height={12} />}
        {triedAt && <circle cx={triedAt.x} cy={triedAt.y} r={8} />}
        <path d={`M12 ${HEIGHT - 16} v6 h${ruler * kilometre} v-6`} />
        <text x={12} y={HEIGHT - 22}>
          {t("kilometres", { n: number(ruler) })}
        </text>
      </svg>
      <figcaption className="muted">
        {t("mapKey")} {onPick && t("mapHint")}
      </figcaption>
    </figure>
  );
}
