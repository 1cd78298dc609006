import { App } from "antd";

import { change } from "@/api/queries";
import { defineTexts } from "@/i18n/texts";

export type Loser = { restaurant_name?: string | null };

const NAMED = 20;

const useTexts = defineTexts({
  lost: [
    "{n, plural, =1 {This restaurant is} other {These restaurants are}} left without a live iiko item for it: {names}{more, plural, =0 {} other { and # more}}. It leaves the site there now, or when its last good state runs out.",
    "В {n, plural, =1 {этом ресторане} other {этих ресторанах}} не осталось подходящей позиции iiko: {names}{more, plural, =0 {} other { и ещё #}}. Продажа там прекратится сразу или когда истечёт срок последнего корректного состояния.",
  ],
  undone: ["The rebind is undone", "Перепривязка отменена"],
});

/** Gives a function that names the restaurants that an edit has cost something, if there are any. */
export function useLossWarning() {
  const t = useTexts();
  const { modal } = App.useApp();
  return (title: string, losers: Loser[]) => {
    const n = losers.length;
    const names = losers.slice(0, NAMED).map((loser) => loser.restaurant_name ?? t("restaurant"));
    const content = t("lost", { n, names: names.join(", "), more: n - names.length });
    if (n) modal.warning({ title, content, okText: t("done") });
    return n > 0;
  };
}

export function useUndoRebind() {
  const t = useTexts();
  const { message } = App.useApp();
  const warn = useLossWarning();
  return async (rebinding_id: number) => {
    if (!warn(t("undone"), await change("undo_rebind", { rebinding_id }))) message.success(t("undone"));
  };
}
