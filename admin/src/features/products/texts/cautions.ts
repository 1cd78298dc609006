import { defineTexts } from "@/i18n/texts";

/** What to do about each of `publication_cautions` while the product is a draft. */
export const useCautionTexts = defineTexts({
  onPurpose: [
    "Publishing the whole menu leaves it a draft. Publish it here if guests are meant to order it.",
    "При публикации всего меню товар остаётся черновиком. Опубликуйте его здесь, если гости должны его заказывать.",
  ],
});
