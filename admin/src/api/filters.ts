// PostgREST's filters. Each is undefined, and so left out, when it has nothing to filter by.

type Value = string | number | boolean;

const quoted = (value: Value) => `"${String(value).replace(/["\\]/g, "\\$&")}"`;

export const eq = (value?: Value | null) => (value == null || value === "" ? undefined : `eq.${value}`);

export const oneOf = (values?: readonly Value[]) => values && `in.(${values.map(quoted).join(",")})`;

/** For an array column. */
export const holds = (value?: Value | null) =>
  value == null || value === "" ? undefined : `cs.{${quoted(value)}}`;

/** For the key `or`: any of these text columns has the typed text in it, whatever the case or `ё`. */
export function matches(text: string | undefined, ...columns: string[]) {
  if (!text?.trim()) return undefined;
  const pattern = text
    .trim()
    // In brackets, a typed `\1` or `(?=` does not look like what the server refuses.
    .replace(/[\\^$.*+?()[\]{}|]/g, "[\\$&]")
    .replace(/[её]/gi, "[её]")
    .replace(/\s+/g, "\\s+");
  return `(${columns.map((column) => `${column}.imatch.${quoted(pattern)}`).join(",")})`;
}
