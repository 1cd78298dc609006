import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  title: ["The law asks for these before you take orders", "Что нужно по закону до приёма заказов"],
  SELLER: [
    "The seller’s INN, OGRN and legal address, for the site’s footer",
    "ИНН, ОГРН и юридический адрес продавца — для подвала сайта",
  ],
  enterSeller: ["Enter the requisites", "Заполнить реквизиты"],
  writeDocuments: ["Write the documents", "Написать документы"],
  byHeadOffice: [
    "The documents are published by head office’s administrator.",
    "Документы публикует администратор головного офиса.",
  ],
});
