import type { ReactNode } from "react";

import { isSame } from "@/ui/changes";
import type { FieldNames } from "@/ui/Conflict";

import { useAxisValues, useLabel, useVariants } from "./choices";
import { useFields, useLists, type Values } from "./fields";
import { useTexts } from "./texts";
import type { Product } from "./types";
import { useVariantFields, type VariantValues } from "./VariantDialogs";

type PastVariant = VariantValues & { id: number; iiko_dish_id: string; iiko_size_id: string | null };
/** A product as its history keeps it, which is without its categories. */
export type Snapshot = Values & { status: Product["status"]; variants: PastVariant[] };
type Difference = { label: string; before?: ReactNode; after?: ReactNode };

const without = <T>(all: T[], others: T[]) => all.filter((one) => !others.includes(one));
const isReordered = (before: number[], after: number[]) =>
  !isSame(without(before, without(before, after)), without(after, without(after, before)));

/** Gives a function that says in words how two revisions differ. */
export function useDifferences(productId: number) {
  const t = useTexts();
  const label = useLabel();
  const fields = useFields(productId);
  const variantFields = useVariantFields();
  const lists = useLists();
  const axisValues = useAxisValues();
  const current = useVariants(productId).data;

  function compare<V extends object>(names: FieldNames<V>, before: V, after: V, prefix = ""): Difference[] {
    return (Object.keys(names) as (keyof V & string)[]).flatMap((key) => {
      const field = names[key];
      const [was, now] = [before[key], after[key]];
      // A revision lacks the flags and lists that are newer than it.
      if (isSame(was, now) || (was === undefined && (now === false || isSame(now, [])))) return [];
      const title = prefix + (typeof field === "string" ? field : field.label);
      const show = (value: unknown) => {
        if (isSame(value, null) || isSame(value, [])) return null;
        if (typeof field !== "string") return field.show(value as V[typeof key]);
        return typeof value === "boolean" ? t(value ? "yes" : "no") : String(value);
      };
      if (!(key in lists)) return { label: title, before: show(was), after: show(now) };

      const [old, ids] = [was ?? [], now] as [number[], number[]];
      const members = { label: title, before: show(without(old, ids)), after: show(without(ids, old)) };
      const order = { label: title, after: t("reordered") };
      return [
        ...(members.before || members.after ? [members] : []),
        ...(isReordered(old, ids) ? [order] : []),
      ];
    });
  }

  const nameOf = (variant: PastVariant) =>
    variant.name ??
    current?.find(({ id }) => id === variant.id)?.shown_name ??
    (variant.variant_option_id && label(axisValues, variant.variant_option_id)) ??
    t("unnamed");

  function compareVariants(before: PastVariant[], after: PastVariant[]): Difference[] {
    const [oldIds, ids] = [before, after].map((list) => list.map(({ id }) => id)) as [number[], number[]];
    const names = (list: PastVariant[]) => list.map(nameOf).join(", ");
    const removed = names(before.filter(({ id }) => !ids.includes(id)));
    const added = names(after.filter(({ id }) => !oldIds.includes(id)));
    const edits = after.flatMap((now) => {
      const was = before.find(({ id }) => id === now.id);
      if (!was) return [];
      const isRebound = was.iiko_dish_id !== now.iiko_dish_id || was.iiko_size_id !== now.iiko_size_id;
      return [
        ...compare<VariantValues>(variantFields, was, now, `${nameOf(now)} · `),
        ...(isRebound ? [{ label: `${nameOf(now)} · ${t("dish")}`, after: t("rebound") }] : []),
      ];
    });
    return [
      ...(removed || added ? [{ label: t("variants"), before: removed, after: added }] : []),
      ...(isReordered(oldIds, ids)
        ? [{ label: t("variantOrder"), before: names(before), after: names(after) }]
        : []),
      ...edits,
    ];
  }

  return (before: Snapshot, after: Snapshot): Difference[] => [
    ...compare<Pick<Snapshot, "status">>(
      { status: { label: t("status"), show: (status: string) => t.code(status) } },
      before,
      after,
    ),
    ...compare<Values>(fields, before, after),
    ...compareVariants(before.variants, after.variants),
  ];
}
