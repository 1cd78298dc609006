import dayjs from "dayjs";

import { useDateBounds } from "@/shared/dates/DateFilter";
import { useUrlState } from "@/ui/useUrlState";

const DEFAULT_DAYS = 30;

/** The legal entity and days that the list, its totals and its export share. */
export function usePeriod() {
  const [url] = useUrlState();
  const { from, before } = useDateBounds();
  return {
    legal_entity_id: Number(url.entity) || undefined,
    booked_from: from ?? dayjs(before).startOf("day").subtract(DEFAULT_DAYS, "day").toISOString(),
    booked_before: before,
  };
}
