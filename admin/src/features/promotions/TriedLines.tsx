import { CloseOutlined } from "@ant-design/icons";
import { Button, Form, Select } from "antd";

import { useAnswer } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { AddButton } from "@/ui/AddButton";
import { NumberField } from "@/ui/NumberField";

import { ListField } from "./fields";
import { useSubjects } from "./promotion";
import { useTexts } from "./texts";

/** An option is held as "group_id/option_id", since a dish may have it in two groups. */
type Dish = { variant_id?: number; options?: string[] | null };
export type TriedLine = Dish & { quantity: number; second_half?: Dish };

type Option = {
  option_id: number;
  name: string;
  group_id: string;
  price: number;
  is_splittable: boolean;
};

export const SEARCHED = { showSearch: true, optionFilterProp: "label" };

const toDish = ({ variant_id, options }: Dish) => ({
  variant_id,
  options: options?.map((key) => key.split("/")).map(([group_id, option_id]) => ({ group_id, option_id })),
});

export const toCartLine = ({ quantity, second_half: half, ...dish }: TriedLine) => ({
  ...toDish(dish),
  quantity,
  second_half: half?.variant_id ? toDish(half) : undefined,
});

export function TriedLines() {
  const t = useTexts();
  return (
    <Form.List name="lines">
      {(lines, { add, remove }) => (
        <>
          {lines.map(({ key, name }) => (
            <Line key={key} place={name} onRemove={lines.length > 1 ? () => remove(name) : undefined} />
          ))}
          <Form.Item>
            <AddButton type="default" label={t("addDish")} onClick={() => add({ quantity: 1 })} />
          </Form.Item>
        </>
      )}
    </Form.List>
  );
}

function Line({ place, onRemove }: { place: number; onRemove?: () => void }) {
  const t = useTexts();
  const form = Form.useFormInstance();
  const variants = useSubjects().variant_ids;
  const line = Form.useWatch<TriedLine | undefined>(["lines", place]);
  const first = useChoices(line?.variant_id);
  const second = useChoices(line?.second_half?.variant_id);
  const clear = (...path: string[]) => form.setFieldValue(["lines", place, ...path], undefined);
  // "required" would put on a select an attribute that it may not have.
  const chosen = {
    validator: (_: unknown, id?: number) => (id ? Promise.resolve() : Promise.reject(t("chooseDish"))),
  };
  return (
    <div className="slot" role="group" aria-label={t("line", { n: place + 1 })}>
      <div className="slot-head">
        <Form.Item name={[place, "variant_id"]} label={t("dish")} rules={[chosen]}>
          <Select
            {...SEARCHED}
            options={variants}
            onChange={() => ["options", "second_half"].forEach((field) => clear(field))}
          />
        </Form.Item>
        <NumberField
          name={[place, "quantity"]}
          label={t("slotQuantity")}
          inputMode="decimal"
          rules={[{ required: true }]}
        />
        {onRemove && (
          <Button
            type="text"
            icon={<CloseOutlined aria-hidden />}
            aria-label={t("removeLine", { n: place + 1 })}
            onClick={onRemove}
          />
        )}
      </div>
      <Options name={[place, "options"]} label={t("options")} offered={first?.options} />
      {!!first?.half_ids.length && (
        <Form.Item name={[place, "second_half", "variant_id"]} label={t("secondHalf")}>
          <Select
            {...SEARCHED}
            allowClear
            options={variants?.filter(({ value }) => first.half_ids.includes(value))}
            onChange={() => clear("second_half", "options")}
          />
        </Form.Item>
      )}
      <Options
        name={[place, "second_half", "options"]}
        label={t("halfOptions")}
        offered={second?.options.filter(({ is_splittable }) => is_splittable)}
      />
    </div>
  );
}

function Options({ offered, ...item }: { name: (number | string)[]; label: string; offered?: Option[] }) {
  const t = useTexts();
  const { money } = useFormats();
  if (!offered?.length) return null;
  const options = offered.map(({ option_id, name, group_id, price }) => ({
    value: `${group_id}/${option_id}`,
    label: price ? `${name}, ${money(price)}` : name,
  }));
  return <ListField {...item} extra={t("optionsHint")} options={options} />;
}

function useChoices(variant_id: number | undefined) {
  const restaurant_id = Form.useWatch<number | undefined>("restaurant_id");
  const enabled = !!restaurant_id && !!variant_id;
  const { data } = useAnswer<"dish_choices", { options: Option[]; half_ids: number[] }>(
    "dish_choices",
    { restaurant_id: restaurant_id!, variant_id: variant_id! },
    { enabled },
  );
  return enabled ? data : undefined;
}
