import { useMe } from "@/api/me";
import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useRestaurants } from "@/shared/restaurants/useRestaurants";

/** What the ids stand for in each list of places. Having no foreign key, they come without names. */
export function usePlaces(diff: object): Record<string, { id: number; name: string }[] | undefined> {
  const { may } = useMe();
  const enabled = may("catalog.read") && ("only_in_group_ids" in diff || "hidden_in_group_ids" in diff);
  const groups = useRows<Row<"restaurant_groups", "id" | "name">>("restaurant_groups", {}, { enabled }).data;
  return { only_in_group_ids: groups, hidden_in_group_ids: groups, restaurant_ids: useRestaurants().data };
}
