import type { ReactNode } from "react";

import { useFormats } from "@/i18n/formats";

import { useTexts } from "./texts";
import type { Item } from "./types";

export type Rival = { item: Partial<Item>; title: string; note?: string; action?: ReactNode };

/** The old item beside its rivals, with what differs marked. A field that one does not know is blank. */
export function Comparison({ old, rivals }: { old: Item; rivals: Rival[] }) {
  const t = useTexts();
  const format = useFormats();
  const fields = (
    [
      ["name", t("name")],
      ["size_name", t("size")],
      ["price", t("price")],
      ["weight", t("weight")],
      ["sku", t("sku")],
      ["category", t("category")],
      ["accounting_group", t("accountingGroup")],
    ] as const
  ).filter(([key]) => key in old && [old, ...rivals.map(({ item }) => item)].some((x) => x[key] != null));
  type Key = (typeof fields)[number][0];
  function text(item: Partial<Item>, key: Key) {
    if (key === "price") return format.money(item.price);
    if (key !== "weight") return item[key] ?? "—";
    return item.weight
      ? `${format.number(item.weight.value)} ${t.code(item.weight.unit ?? "GRAM", "")}`
      : "—";
  }
  function cell(item: Partial<Item>, key: Key) {
    if (!(key in item)) return null;
    if (text(item, key) === text(old, key)) return text(item, key);
    return (
      <>
        <mark>{text(item, key)}</mark>
        <span className="for-readers">{t("differs")}</span>
      </>
    );
  }
  return (
    <div className="comparison" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("lastSeen")}</th>
            {rivals.map(({ title, note }, index) => (
              <th key={index} scope="col">
                {title}
                <small className="muted">{note}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fields.map(([key, label]) => (
            <tr key={key}>
              <th scope="row">{label}</th>
              <td>{text(old, key)}</td>
              {rivals.map(({ item }, index) => (
                <td key={index}>{cell(item, key)}</td>
              ))}
            </tr>
          ))}
          {rivals.some(({ action }) => action) && (
            <tr>
              <td colSpan={2} />
              {rivals.map(({ action }, index) => (
                <td key={index}>{action}</td>
              ))}
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
