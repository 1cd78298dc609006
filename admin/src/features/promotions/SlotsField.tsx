import { CloseOutlined } from "@ant-design/icons";
import { Button, Form } from "antd";

import { AddButton } from "@/ui/AddButton";
import { TextField, type ControlProps } from "@/ui/fields";
import { NumberField, NumberInput } from "@/ui/NumberField";

import { ListSelect, toMajor, toMinor } from "./fields";
import { useSubjects, type Choice, type Slot } from "./promotion";
import { useTexts } from "./texts";

export const NEW_SLOT: Slot = { name: "", quantity: 1, choices: [] };

/** `slots` of the form around it. */
export function SlotsField() {
  const t = useTexts();
  return (
    <Form.List name="slots">
      {(slots, { add, remove }, { errors }) => (
        <>
          {slots.map(({ key, name }) => (
            <div key={key} className="slot" role="group" aria-label={t("slot", { n: name + 1 })}>
              <div className="slot-head">
                <TextField
                  name={[name, "name"]}
                  label={t("slotName")}
                  placeholder={t("slotExample")}
                  isRequired
                />
                <NumberField
                  name={[name, "quantity"]}
                  label={t("slotQuantity")}
                  rules={[{ required: true }]}
                />
                {slots.length > 1 && (
                  <Button
                    type="text"
                    icon={<CloseOutlined aria-hidden />}
                    aria-label={t("removeSlot", { n: name + 1 })}
                    onClick={() => remove(name)}
                  />
                )}
              </div>
              <Form.Item name={[name, "choices"]} label={t("slotChoices")} rules={[{ required: true }]}>
                <Choices />
              </Form.Item>
            </div>
          ))}
          <Form.ErrorList errors={errors} />
          <AddButton type="default" label={t("addSlot")} onClick={() => add(NEW_SLOT)} />
        </>
      )}
    </Form.List>
  );
}

function Choices({ id, value = [], onChange }: ControlProps<Choice[]>) {
  const t = useTexts();
  const variants = useSubjects().variant_ids;
  const choiceOf = (variant_id: number) =>
    value.find((choice) => choice.variant_id === variant_id) ?? { variant_id, surcharge: 0 };
  const charge = (changed: Choice, surcharge: number) =>
    onChange?.(value.map((choice) => (choice === changed ? { ...choice, surcharge } : choice)));
  return (
    <>
      <ListSelect
        id={id}
        options={variants}
        value={value.map((choice) => choice.variant_id)}
        onChange={(ids) => onChange?.((ids ?? []).map(choiceOf))}
      />
      {value.length > 0 && (
        <details className="surcharges">
          <summary>{t("surcharges", { n: value.filter((choice) => choice.surcharge).length })}</summary>
          {value.map((choice) => (
            <label key={choice.variant_id}>
              {variants?.find((option) => option.value === choice.variant_id)?.label ??
                t("gone", { id: choice.variant_id })}
              <NumberInput
                isMoney
                suffix="₽"
                value={toMajor(choice.surcharge)}
                onChange={(typed) => charge(choice, toMinor(typed) as number)}
              />
            </label>
          ))}
        </details>
      )}
    </>
  );
}
