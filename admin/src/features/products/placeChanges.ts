/** What the bulk form of days and places asks for: its filled fields, over what its ticks clear. */
export function placeChanges({ clearsDays, clearsLimits, ...values }: Record<string, unknown>) {
  const filled = Object.entries(values).filter(([, value]) => (value as string | unknown[] | null)?.length);
  const isLimited = clearsLimits || filled.some(([name]) => name.startsWith("only_in"));
  return {
    ...(!!clearsDays && { on_sale_from: null, on_sale_until: null }),
    ...(isLimited && { only_in_cities: [], only_in_group_ids: [] }),
    ...Object.fromEntries(filled),
  };
}
