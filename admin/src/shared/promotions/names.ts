/** What the fields of a promotion are called, in its form and in the audit log. */
export const PROMOTION_FIELDS = {
  percent: ["Discount, %", "Скидка, %"],
  amount: ["Discount", "Скидка"],
  max_discount: ["Most off one order", "Наибольшая скидка на заказ"],
  nth: ["Every Nth: N", "Каждое N-е: N"],
  price: ["Price", "Цена"],
  slots: ["Slots", "Позиции набора"],
  gift_variant_ids: ["Gifts to choose from", "Подарки на выбор"],
  category_ids: ["Categories", "Категории"],
  tag_ids: ["Tags", "Теги"],
  product_ids: ["Products", "Товары"],
  variant_ids: ["Sizes of products", "Варианты товаров"],
  restaurant_ids: ["Restaurants", "Рестораны"],
  cities: ["Cities", "Города"],
  combines: ["Combines with others", "Суммируется с другими"],
  needs_code: ["Needs a promo code", "Только по промокоду"],
  min_total: ["Minimum order", "Минимальная сумма заказа"],
  is_first_order: ["First order only", "Только первый заказ"],
  birthday_days: ["Days around a birthday", "Дней до и после дня рождения"],
  uses_per_guest: ["Uses for each guest", "Применений на гостя"],
  max_uses: ["Uses in all", "Применений всего"],
  budget: ["Budget", "Бюджет"],
} as const;

/** Those that are in minor units. */
export const PROMOTION_MONEY = ["amount", "max_discount", "price", "surcharge", "min_total", "budget"];

export const PROMOTION_CODES = {
  PERCENT: ["A percent off", "Скидка в процентах"],
  AMOUNT: ["An amount off", "Скидка суммой"],
  NTH_ITEM: ["Every Nth item cheaper", "Каждое N-е блюдо дешевле"],
  GIFT: ["A gift", "Подарок"],
  FREE_DELIVERY: ["Free delivery", "Бесплатная доставка"],
  SET: ["A set", "Набор"],
  PICKUP: ["Pickup", "Самовывоз"],
  COURIER: ["Delivery", "Доставка"],
} as const;
