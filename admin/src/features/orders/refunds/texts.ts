import { useFormats } from "@/i18n/formats";
import { defineTexts } from "@/i18n/texts";

import type { Part } from "./payment";

export const useTexts = defineTexts({
  refund: ["Refund", "Оформить возврат"],
  refundSum: ["Refund {amount}", "Вернуть {amount}"],
  whole: ["All that is left, {amount}", "Весь остаток, {amount}"],
  some: ["Some lines", "Отдельные позиции"],
  what: ["What to refund", "Что вернуть"],
  upTo: ["Up to {quantity}, for {amount}", "Не больше {quantity}, на {amount}"],
  reason: ["Reason", "Причина"],
  final: [
    "A refund cannot be undone, and does not cancel the order.",
    "Возврат нельзя отменить. Сам заказ он не отменяет.",
  ],
  atTheTill: [
    "The till issues this payment’s receipts, so ring the return up there too.",
    "Чеки по этому платежу выдаёт касса, поэтому оформите возврат и на ней.",
  ],
  started: ["The refund is on its way", "Возврат отправлен"],
  AUTOMATIC: [
    "By itself, as the money is not for a cooked order",
    "Автоматически: заказ этими деньгами не оплачен",
  ],
  YOOKASSA: ["Made in YooKassa", "Оформлен в ЮKassa"],
  byTill: ["Receipts are issued by the till", "Чеки выдаёт касса"],
  inYooKassa: ["In YooKassa: {id}", "В ЮKassa: {id}"],
  SALE: ["Payment’s receipt", "Чек оплаты"],
  CLOSING: ["Closing receipt", "Закрывающий чек"],
  REFUND: ["Refund’s receipt", "Чек возврата"],
  AWAITED: ["At the handover", "При выдаче"],
  SENDING: ["Being sent", "Отправляется"],
  PENDING: ["Being registered", "Регистрируется"],
  SUCCEEDED: ["Issued", "Выдан"],
  FAILED: ["Not issued", "Не выдан"],
  MISSING: ["Not reported", "Нет сведений"],
  KILOGRAM: ["kg", "кг"],
  LITER: ["l", "л"],
  pieces: ["pcs", "шт."],
});

export function useQuantity() {
  const [t, format] = [useTexts(), useFormats()];
  return ({ quantity, unit }: Part) => `${format.number(quantity)}\u00a0${t.code(unit ?? "pieces")}`;
}
