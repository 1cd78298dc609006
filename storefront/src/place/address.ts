import type { Address, AddressField, AddressPart, Position } from "@/api/types";

/** The parts that say nothing of where the house is. */
export const DOOR: AddressPart[] = ["flat", "entrance", "floor", "doorphone"];

/** For a form that belongs to no restaurant. */
export const PORTABLE_FIELDS: AddressField[] = [
  { name: "city", is_required: true, max_length: 60 },
  { name: "street", is_required: true, max_length: 60 },
  { name: "house", is_required: true, max_length: 10 },
  ...(["building", ...DOOR] as const).map((name) => ({ name, is_required: false, max_length: 10 })),
];

export const positionOf = ({ latitude, longitude }: Address = {}): Position | null =>
  typeof latitude === "number" && typeof longitude === "number" ? { latitude, longitude } : null;

/** The house on one line. Empty for a bare position. */
export const lineOf = ({ line1, city, street, house, building }: Address = {}) =>
  line1 ??
  (street ? [city, street, house, building?.replace(/^(?=\d)/, "к ")].filter(Boolean).join(", ") : "");

/** Without the city, for where there is little room. */
export const shortLineOf = (address: Address) =>
  address.street
    ? lineOf({ ...address, line1: null, city: null, street: address.street.replace(/^улица /, "") })
    : lineOf(address);

export const valueOf = (address: Address, part: AddressPart) =>
  part === "line1" ? lineOf(address) : (address[part] ?? "");

/** Once the house is edited, its position and its other format are of some other house. */
export function edited(address: Address, changes: Address): Address {
  if (Object.keys(changes).every((part) => DOOR.includes(part as AddressPart)))
    return { ...address, ...changes };
  const other =
    "line1" in changes ? { city: null, street: null, house: null, building: null } : { line1: null };
  return { ...address, ...other, latitude: null, longitude: null, ...changes };
}

/** A first guess at the fields, from what was typed on one line. */
export function fromTyped(typed: string, city?: string): Address {
  const [, before = typed, house] =
    /^(.*?\p{L}.*?)[\s,]+(?:д\.?\s*|дом\s+)?(\d[\p{L}\d/]*)\s*$/u.exec(typed) ?? [];
  const parts = before
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  return { city: parts.at(-2) ?? city, street: parts.at(-1), house };
}

/** In a restaurant's format, as a quote and an order take it. */
export const inFormat = (address: Address, fields: AddressField[]): Address => ({
  ...Object.fromEntries(fields.map(({ name }) => [name, valueOf(address, name)])),
  ...positionOf(address),
});
