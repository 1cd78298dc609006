import type { Row } from "@/api/types";
import type { Tone } from "@/ui/Status";

/** A dish or modifier as iiko last gave it. */
export type Item = {
  name: string;
  price: number | null;
  dish_id?: string;
  size_id?: string | null;
  modifier_id?: string;
  sku?: string | null;
  size_name?: string | null;
  weight?: { value: number; unit: string | null } | null;
  category?: string | null;
  accounting_group?: string | null;
};
export type Candidate = Item & { reason: string; confidence: number; stands_in?: true };
export type DescriptionChange = { old: string | null; new: string };
/** A product's own texts. One that is null follows iiko. */
export type Texts = { composition: string | null; description: string | null };

type Details = Item &
  Partial<Texts> & {
    candidates: Candidate[];
    stand_in?: Item;
    descriptions?: DescriptionChange[];
    version?: number | null;
    old_name?: string;
    old_price?: number;
    code?: string;
    groups?: (string | null)[];
  };

export type Incident = Row<
  "incidents",
  "id" | "type" | "severity" | "status" | "subject" | "item_id" | "restaurant_ids",
  { details: Details; item: Item | null }
>;
export type Place = Row<"incident_restaurants", "restaurant_id" | "restaurant" | "effect">;
export type Rebinding = Row<"rebindings", "id" | "subject", { from_item: Item | null; to_item: Item | null }>;

export const TEXT_FIELDS = ["composition", "description"] as const;

export const toneOf = (severity: string): Tone =>
  severity === "CRITICAL" ? "bad" : severity === "WARNING" ? "warn" : "info";
