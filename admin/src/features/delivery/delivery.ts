import type { Row } from "@/api/types";

export type Point = [longitude: number, latitude: number];
export type Zone = Row<"delivery_zones", "name" | "position", { outline: Point[] }>;
export type Rule = Row<"delivery_rules", "position" | "days" | "from_minute" | "to_minute">;
export type Fee = Row<"delivery_fees", "restaurant_id" | "product_id">;

const COLOURS = ["#17694f", "#175cd3", "#b54708", "#7a3ec8", "#c11574", "#0e7090"];

/** A zone may have several outlines, which share its name and its colour. */
export const colourOf = (zones: Zone[], name: string | null) =>
  COLOURS[[...new Set(zones.map((zone) => zone.name))].indexOf(name ?? "") % COLOURS.length];

export const pointOf = (place?: {
  longitude?: number | null;
  latitude?: number | null;
}): Point | undefined =>
  place?.longitude != null && place.latitude != null ? [place.longitude, place.latitude] : undefined;
