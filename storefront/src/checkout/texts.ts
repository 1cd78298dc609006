import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  checkout: ["Checkout", "Оформление заказа"],
  receiptEmail: ["E-mail for the receipt", "Почта для чека"],
  service: ["How to get it", "Как получить"],
  aboutMinutes: ["about {count} min", "около {count} мин"],
  blocked: ["Orders from this phone are blocked.", "Заказы с этого номера заблокированы."],
  giveAddress: ["To go on, give the address.", "Чтобы продолжить, укажите адрес."],
  keepAddress: ["Remember this address", "Запомнить адрес"],
  serviceGone: [
    "{name} is not available now. Choose another way.",
    "{name} сейчас не работает. Выберите другой способ.",
  ],
  toPayment: ["Go to payment", "Перейти к оплате"],
  paymentGone: [
    "That way to pay is no longer offered. Choose another.",
    "Этот способ оплаты больше недоступен. Выберите другой.",
  ],
  contact: ["Who it is for", "Для кого"],
  placeAgain: [
    "The total changed, so nothing has been ordered yet. Check it, and place the order again.",
    "Сумма изменилась, поэтому заказ ещё не оформлен. Проверьте её и нажмите «Заказать» ещё раз.",
  ],
  placeOrder: ["Place order", "Заказать"],
  orderAsWell: ["I want this order as well", "Мне нужен ещё один заказ"],
});
