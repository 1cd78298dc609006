import { Select, type SelectProps } from "antd";

import { eq } from "@/api/filters";
import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";

import { useTexts } from "./texts";
import type { Variant } from "./types";

/** Undefined until it has been read. */
export type Choices = { value: number; label: string; disabled?: boolean }[] | undefined;
type Named = { id: number; name: string; is_active?: boolean | null };

const NAMES = { select: "id,name", order: "name,id" };
const listed = (rows?: Named[]): Choices => rows?.map(({ id, name }) => ({ value: id, label: name }));

export function useCategories(): Choices {
  const rows = useRows<Row<"categories", "id" | "name">>("categories", { select: "id,name,parent_id" }).data;
  return rows
    ?.filter((row) => !row.parent_id)
    .flatMap((parent) => [
      { value: parent.id, label: parent.name },
      ...rows
        .filter((row) => row.parent_id === parent.id)
        .map((row) => ({ value: row.id, label: `${parent.name} › ${row.name}` })),
    ]);
}

export const useTags = () => listed(useRows<Row<"tags", "id" | "name">>("tags", NAMES).data);
export const useBadges = () => listed(useRows<Row<"badges", "id" | "name">>("badges", NAMES).data);
export const useRestaurantGroups = () =>
  listed(useRows<Row<"restaurant_groups", "id" | "name">>("restaurant_groups", NAMES).data);

export const useOptionRows = () =>
  useRows<Row<"options", "id" | "name">>("options", { ...NAMES, select: "id,name,kind,enabled" });
export const useOptions = () => listed(useOptionRows().data);

const IN_ORDER = { order: "position,name,id" };

function prefixed<V extends Named>(owners: Named[] | undefined, values: V[] | undefined, key: keyof V) {
  return (
    values &&
    owners?.flatMap((owner) =>
      values
        .filter((value) => value[key] === owner.id)
        .map((value) => ({
          value: value.id,
          label: `${owner.name}: ${value.name}`,
          disabled: value.is_active === false,
        })),
    )
  );
}

export function useAttributeValues(): Choices {
  const attributes = useRows<Row<"attributes", "id" | "name">>("attributes", IN_ORDER).data;
  const values = useRows<Row<"attribute_values", "id" | "name">>("attribute_values", IN_ORDER).data;
  return prefixed(attributes, values, "attribute_id");
}

export function useAxisValues(): Choices {
  const axes = useRows<Row<"axes", "id" | "name">>("axes", IN_ORDER).data;
  const values = useRows<Row<"axis_values", "id" | "name">>("axis_values", IN_ORDER).data;
  return prefixed(axes, values, "axis_id");
}

export const useVariants = (productId: number) => useRows<Variant>("variants", { product_id: eq(productId) });

export function useVariantChoices(productId: number): Choices {
  const t = useTexts();
  return useVariants(productId).data?.map((row) => ({
    value: row.id,
    label: row.shown_name ?? t("variant"),
  }));
}

/** Gives a function that names an id, which history may keep after its row has gone. */
export function useLabel() {
  const t = useTexts();
  return (choices: Choices, id: unknown) =>
    choices ? (choices.find(({ value }) => value === id)?.label ?? t("deleted")) : "…";
}

type Props<Value> = Omit<SelectProps<Value>, "onChange"> & {
  choices: Choices;
  onChange?: (value: Value) => void;
};

function Choose<Value>({ choices, ...select }: Props<Value>) {
  const t = useTexts();
  const label = useLabel();
  return (
    <Select<Value>
      showSearch
      optionFilterProp="label"
      loading={!choices}
      options={choices}
      labelRender={({ value }) => label(choices, value)}
      notFoundContent={t("noChoices")}
      {...select}
    />
  );
}

export function ChooseOne({ onChange, ...props }: Props<number | null>) {
  return <Choose allowClear {...props} onChange={(id) => onChange?.(id ?? null)} />;
}

export const sorted = (ids: number[]) => [...ids].sort((a, b) => a - b);

/** A set of ids, sorted so that the order of picking is no change. */
export function ChooseMany({ onChange, ...props }: Props<number[]>) {
  return <Choose mode="multiple" {...props} onChange={(ids) => onChange?.(sorted(ids))} />;
}
