import type { Texts } from "@/i18n/language";

export const refusals: Texts = {
  TOO_MANY_ADDRESSES: [
    "An account holds 20 addresses. Delete one first.",
    "В профиле может быть до 20 адресов. Сначала удалите один из них.",
  ],
  "NOT_FOUND address_id": ["This address has been deleted.", "Этот адрес уже удалён."],
};
