import { Link } from "react-router-dom";

import { useMe } from "@/api/me";
import { useCount } from "@/api/queries";
import type { Query, ViewName } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import type { Tone } from "@/ui/Status";

import { useTexts } from "./texts";
import { UNDECIDED } from "./Undecided";
import { useSummary } from "./useSummary";

type Props = { label: string; to: string; tone?: Tone };

/** A count that leads to its list. It takes its `tone` only while there is something to count. */
function Tile({ label, to, tone, count, isPending }: Props & { count?: number; isPending: boolean }) {
  const format = useFormats();
  return (
    <Link to={to} className="count-tile" data-tone={count ? tone : undefined} aria-busy={isPending}>
      <span>{label}</span> <strong>{format.number(count)}</strong>
    </Link>
  );
}

function RowsTile({ source, query, ...tile }: Props & { source: ViewName; query: Query }) {
  const { data, isPending } = useCount(source, query, { poll: 30_000 });
  return <Tile {...tile} count={data} isPending={isPending} />;
}

function SummaryTile({ name, ...tile }: Omit<Props, "label"> & { name: "open" | "behind" | "held" }) {
  const { data, isPending } = useSummary();
  return <Tile {...tile} label={useTexts()(name)} count={data?.[name]} isPending={isPending} />;
}

export function Tiles() {
  const t = useTexts();
  const { may } = useMe();
  return (
    <div className="count-tiles">
      <SummaryTile name="open" to="/restaurants?status=ACTIVE" />
      <SummaryTile name="behind" to="/restaurants?sync=BEHIND" tone="bad" />
      <SummaryTile name="held" to="/restaurants?sync=HELD" tone="warn" />
      {may("availability.read") && <RowsTile label={t("incidents")} {...UNDECIDED.incidents} tone="warn" />}
      {may("catalog.read") && <RowsTile label={t("newDishes")} {...UNDECIDED.newDishes} tone="info" />}
      <RowsTile label={t("stops")} to="/stops" source="stops" query={{ is_stopped: "is.true" }} />
    </div>
  );
}
