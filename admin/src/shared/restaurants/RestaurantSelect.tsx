import { Select, type SelectProps } from "antd";

import { useCommon } from "@/i18n/texts";

import { useRestaurants } from "./useRestaurants";

type Props = Pick<SelectProps<number>, "value" | "className"> & { onChange: (id: number) => void };

/** One restaurant, by its id. */
export function RestaurantSelect({ value, onChange, ...select }: Props) {
  const common = useCommon();
  const { data: restaurants, isPending } = useRestaurants();
  return (
    <Select<number>
      className="filter"
      showSearch
      optionFilterProp="label"
      popupMatchSelectWidth={false}
      aria-label={common("restaurant")}
      placeholder={common("restaurant")}
      loading={isPending}
      options={restaurants?.map(({ id, name }) => ({ value: id, label: name }))}
      value={restaurants && value}
      onChange={(id) => onChange(id)}
      {...select}
    />
  );
}
