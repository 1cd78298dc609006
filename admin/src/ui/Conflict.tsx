import { Input, Modal, Radio } from "antd";
import { useState, type ReactNode } from "react";

import { defineTexts } from "@/i18n/texts";

import { isSame } from "./changes";

const useTexts = defineTexts({
  title: ["Somebody else has changed this", "Эту запись изменил кто-то ещё"],
  lead: [
    "Both sets of changes will be saved. Where you changed the same field, choose which to keep.",
    "Сохранятся и ваши, и чужие правки. Если вы изменили одно и то же поле, выберите, что оставить.",
  ],
  mine: ["Your version", "Ваша версия"],
  theirs: ["Their version", "Чужая версия"],
  both: ["You both changed this", "Изменено вами обоими"],
  together: ["Both sets of changes", "Обе правки вместе"],
  combine: ["Combine them", "Объединить тексты"],
  combined: ["Combined text", "Объединённый текст"],
  ok: ["Save the merged version", "Сохранить объединённую версию"],
  empty: ["Empty", "Пусто"],
});

/** What each field is called, and how to show a value that is not plain text. */
export type FieldNames<Values> = {
  [K in keyof Values]-?:
    | string
    | {
        label: string;
        show: (value: Values[K]) => ReactNode;
        /** For a list: offers both sides' edits together, as a third choice. */
        combine?: (base: Values[K], mine: Values[K], theirs: Values[K]) => Values[K];
      };
};

type Props<Values> = {
  fields: FieldNames<Values>;
  base: Values;
  mine: Values;
  theirs: Values;
  onMerge: (values: Values) => void;
  onCancel: () => void;
};

/** Two edits of one record, side by side. Each field starts on the side that changed it. */
export function Conflict<Values extends object>({
  fields,
  base,
  mine,
  theirs,
  onMerge,
  onCancel,
}: Props<Values>) {
  const t = useTexts();
  const sides = { mine, theirs };
  const isContested = (key: keyof Values) => !isSame(mine[key], base[key]) && !isSame(theirs[key], base[key]);
  // What needs a choice comes first, so that the reason for a disabled button is in sight.
  const keys = (Object.keys(fields) as (keyof Values & string)[])
    .filter((key) => !isSame(mine[key], theirs[key]))
    .sort((a, b) => Number(isContested(b)) - Number(isContested(a)));
  const [chosen, setChosen] = useState<Record<string, "mine" | "theirs" | "combined">>({});
  const [combined, setCombined] = useState<Record<string, string>>({});
  const sideOf = (key: keyof Values & string) =>
    chosen[key] ??
    (isSame(mine[key], base[key]) ? "theirs" : isSame(theirs[key], base[key]) ? "mine" : undefined);

  function show(key: keyof Values, value: Values[keyof Values]) {
    const field = fields[key];
    if (isSame(value, null) || isSame(value, [])) return <i>{t("empty")}</i>;
    if (typeof field !== "string") return field.show(value);
    return typeof value === "boolean" ? t(value ? "yes" : "no") : String(value);
  }
  function together(key: keyof Values) {
    const field = fields[key];
    return typeof field === "string" ? undefined : field.combine?.(base[key], mine[key], theirs[key]);
  }
  function valueOf(key: keyof Values & string) {
    const side = sideOf(key) ?? "mine";
    if (side !== "combined") return sides[side][key];
    return together(key) ?? combined[key] ?? `${theirs[key]} ${mine[key]}`;
  }
  const merged = () => ({ ...mine, ...Object.fromEntries(keys.map((key) => [key, valueOf(key)])) });

  return (
    <Modal
      open
      centered
      styles={{ body: { maxHeight: "calc(100dvh - 180px)", overflowY: "auto" } }}
      maskClosable={false}
      width={760}
      title={t("title")}
      okText={t("ok")}
      cancelText={t("keepEditing")}
      okButtonProps={{ disabled: !keys.every(sideOf) }}
      onOk={() => onMerge(merged())}
      onCancel={onCancel}
    >
      <p className="muted">{t("lead")}</p>
      {keys.map((key) => {
        const field = fields[key];
        const list = isContested(key) ? together(key) : undefined;
        const isText =
          typeof field === "string" &&
          [mine[key], theirs[key]].every((text) => text && typeof text === "string");
        return (
          <fieldset key={key} className="conflict">
            <legend>
              {typeof field === "string" ? field : field.label}
              {isContested(key) && <span className="status warn">{t("both")}</span>}
            </legend>
            <Radio.Group
              name={key}
              style={{ gridTemplateColumns: "1fr 1fr" }}
              value={sideOf(key)}
              onChange={(event) => setChosen({ ...chosen, [key]: event.target.value })}
            >
              {(["mine", "theirs"] as const).map((side) => (
                <Radio key={side} value={side}>
                  <small className="muted">{t(side)}</small>
                  <div>{show(key, sides[side][key])}</div>
                </Radio>
              ))}
              {isContested(key) && isText && (
                <Radio value="combined" style={{ gridColumn: "1 / -1" }}>
                  {t("combine")}
                </Radio>
              )}
              {list !== undefined && (
                <Radio value="combined" style={{ gridColumn: "1 / -1" }}>
                  <small className="muted">{t("together")}</small>
                  <div>{show(key, list)}</div>
                </Radio>
              )}
            </Radio.Group>
            {isText && sideOf(key) === "combined" && (
              <Input.TextArea
                aria-label={t("combined")}
                rows={3}
                style={{ marginTop: 8 }}
                value={String(valueOf(key))}
                onChange={(event) => setCombined({ ...combined, [key]: event.target.value })}
              />
            )}
          </fieldset>
        );
      })}
    </Modal>
  );
}
