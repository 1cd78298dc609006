import { defineTexts } from "@/i18n/language";

/** The terms on which a product is sold. */
export const useSaleTexts = defineTexts({
  perOrder: ["Up to {count} in an order", "До {count} шт. в заказе"],
  notAlone: ["Only with other dishes", "Только с другими блюдами"],
  limitInCart: ["Limit reached", "В корзине уже максимум"],
  addDish: ["Add a dish", "Добавить блюдо"],
});
