import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  revenue: ["Revenue", "Выручка"],
  orders: ["Orders", "Заказы"],
  average_bill: ["Average bill", "Средний чек"],
  discounts: ["Discounts", "Скидки"],
  fees: ["Delivery fees", "Плата за доставку"],
  refunds: ["Refunds", "Возвраты"],
  failures: ["Failed orders", "Не состоялось"],
  cancellations: ["Cancelled orders", "Отменено"],
  quantity: ["Quantity", "Количество"],
  measure: ["What to plot", "Что показать на графике"],
  split: ["Broken down by", "В разрезе"],
  compared: ["{days}, compared with {before}", "{days}, в сравнении с периодом {before}"],
  notOver: [
    "Today is not over, but is compared with a whole day.",
    "Сегодняшний день ещё не закончился, а сравнивается с полным.",
  ],
  shortHistory: [
    "The first order was on {day}, so the period before is not a full one.",
    "Первый заказ был {day}, поэтому прошлый период неполный.",
  ],
  was: ["was {value}", "было {value}"],
  before: ["Period before", "Прошлый период"],
  DAY: ["Day", "День"],
  MONTH: ["Month", "Месяц"],
  HOUR: ["Hour", "Час"],
  RESTAURANT: ["Restaurant", "Ресторан"],
  PRODUCT: ["Product", "Товар"],
  PROMOTION: ["Promotion", "Акция"],
  byDAY: ["{measure} by day", "{measure} по дням"],
  byMONTH: ["{measure} by month", "{measure} по месяцам"],
  byHOUR: ["{measure} by hour", "{measure} по часам"],
  byRESTAURANT: ["{measure} by restaurant", "{measure} по ресторанам"],
  byPRODUCT: ["{measure} by product", "{measure} по товарам"],
  byPROMOTION: ["{measure} by promotion", "{measure} по акциям"],
  counted: [
    "An order counts once a till has it, at the restaurant’s time when it was placed. Revenue is what guests pay, with delivery, less refunds.",
    "Заказ учитывается, когда он попал на кассу, по местному времени оформления. Выручка — это то, что платят гости, с доставкой и за вычетом возвратов.",
  ],
  months: [
    "A month has only the chosen days. Each is compared with the one {n, plural, one {# day} other {# days}} earlier, not with the month before.",
    "В месяц входят только выбранные дни. Каждый сравнивается с днём на {n, plural, one {# день} few {# дня} other {# дней}} раньше, а не с предыдущим месяцем.",
  ],
  freeDelivery: [
    "A fee that a promotion waived is both among the fees and among the discounts.",
    "Плата, отменённая по акции, входит и в плату за доставку, и в скидки.",
  ],
  PRODUCTNote: [
    "Revenue is the product’s own, without delivery. Orders and the average bill are of the orders that had it.",
    "Выручка — только за сам товар, без доставки. Заказы и средний чек — по заказам, в которых он был.",
  ],
  PROMOTIONNote: [
    "Revenue is of the whole orders that used the promotion. An order with two promotions counts in both.",
    "Выручка — по заказам с этой акцией целиком. Заказ с двумя акциями учитывается в обеих.",
  ],
  top: ["The plot has the first {n}. The table has all.", "На графике первые {n}, в таблице — все."],
  noFees: [
    "A delivery fee belongs to an order, not to a product",
    "Плата за доставку относится к заказу, а не к товару",
  ],
  none: ["Nothing in these days", "За эти дни ничего нет"],
});
