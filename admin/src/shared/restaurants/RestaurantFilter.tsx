import { useCommon } from "@/i18n/texts";
import { SelectFilter } from "@/ui/Filters";

import { useRestaurants } from "./useRestaurants";

/** A restaurant's id as `restaurant` in the address. */
export function RestaurantFilter() {
  const options = useRestaurants().data?.map((row) => ({ value: row.id, label: row.name }));
  return <SelectFilter name="restaurant" label={useCommon()("restaurant")} options={options} />;
}
