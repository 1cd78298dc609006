import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  orders: ["My orders", "Мои заказы"],
  noOrders: ["You have not ordered yet.", "Вы ещё ничего не заказывали."],
  earlier: ["Earlier orders", "Более ранние"],
  order: ["Order no. {number}", "Заказ № {number}"],
  showId: ["Have your ID ready on receipt", "При получении понадобится документ"],
  restaurantPhone: ["The restaurant’s phone", "Телефон ресторана"],
  kitchenNumber: ["Number at the restaurant", "Номер в ресторане"],
  kitchenTotal: ["The restaurant's bill is {price}.", "Сумма по счёту ресторана — {price}."],
  totalDiffers: [
    "The restaurant’s till counts {kitchen}, and not the {total} that you were shown. Its staff have been told. Ask them before you pay.",
    "Касса ресторана насчитала {kitchen}, а не {total}, как вы видели при заказе. Сотрудники предупреждены. Уточните сумму до оплаты.",
  ],
  paidTotalDiffers: [
    "The restaurant’s till counts {kitchen}, and not the {total} that you were shown. Its staff have been told. No more than {total} is charged online.",
    "Касса ресторана насчитала {kitchen}, а не {total}, как вы видели при заказе. Сотрудники предупреждены. Онлайн спишется не больше {total}.",
  ],
  placedEarlier: [
    "An earlier attempt did go through, so nothing new was ordered. Your cart is as you left it.",
    "Предыдущая попытка всё же прошла, поэтому новый заказ не создан. Корзина осталась как была.",
  ],
  orderAgain: ["Put it in the cart again", "Снова положить в корзину"],
  placed: ["Placed", "Оформлен"],
  progress: ["Progress", "Ход заказа"],
  AWAITING_PAYMENT: ["Waiting for payment", "Ждёт оплаты"],
  SENDING: ["Sending to the kitchen", "Передаём на кухню"],
  RECEIVED: ["Waiting for confirmation", "Ждёт подтверждения"],
  ACCEPTED: ["Accepted by the kitchen", "Принят кухней"],
  COOKING: ["Cooking", "Готовится"],
  READY: ["Ready", "Готов"],
  ON_WAY: ["On its way", "В пути"],
  COMPLETED: ["Completed", "Выполнен"],
  CANCELLED: ["Cancelled by the restaurant", "Отменён рестораном"],
  FAILED: ["The order did not go through", "Заказ не прошёл"],
  "progress UNCONFIRMED": ["Not confirmed by the kitchen yet", "Кухня пока не подтвердила заказ"],
  "why UNCONFIRMED": [
    "The kitchen may still have it, and we are finding out.",
    "Возможно, он всё же дошёл до кухни. Мы это выясняем.",
  ],
  CANCELLING: ["Being cancelled", "Отменяем заказ"],
  "why CANCELLING": [
    "It reached the kitchen too late, so we have asked to cancel it. It may still be cooked.",
    "Он дошёл до кухни слишком поздно, и мы попросили его отменить. Но его ещё могут приготовить.",
  ],
  waitToRepeat: [
    "Do not order again yet: this page will say when that is safe. If you cannot wait, ask the restaurant.",
    "Пока не заказывайте снова: мы напишем здесь, когда будет можно. Если ждать некогда, уточните в ресторане.",
  ],
  withdrawn: ["Cancelled: it reached the kitchen too late", "Отменён: дошёл до кухни слишком поздно"],
  foundLate: ["The order reached the kitchen after all.", "Заказ всё же дошёл до кухни."],
  noNeedToRepeat: ["Do not order it again.", "Повторять его не нужно."],
  safeToRepeat: [
    "It will not be cooked, so it is safe to order again.",
    "Готовить его не будут, поэтому можно заказать снова.",
  ],
  nothingCharged: ["Nothing has been charged.", "Деньги не списывались."],
  moneyKept: [
    "The restaurant has kept your payment, so ask it about this order before you order again.",
    "Ресторан оставил оплату у себя. Уточните у него о заказе, прежде чем заказывать снова.",
  ],
  NOT_PAID: ["It was not paid in time.", "Его не оплатили вовремя."],
  PAYMENT_UNAVAILABLE: [
    "The restaurant cannot take the payment now.",
    "Ресторан сейчас не может принять оплату.",
  ],
  TIMED_OUT: ["It could not reach the kitchen in time.", "Он не дошёл до кухни вовремя."],
  UNCONFIRMED: ["The kitchen never confirmed it.", "Кухня так и не подтвердила его."],
  KITCHEN_OFFLINE: ["The restaurant's till is offline.", "Касса ресторана не на связи."],
  DISH_UNAVAILABLE: [
    "The restaurant cannot make something in it.",
    "Ресторан не может приготовить одну из позиций.",
  ],
  refusedItems: ["The restaurant cannot make: {names}.", "Ресторан не может приготовить: {names}."],
  DELIVERY_SETUP: [
    "The restaurant could not confirm delivery to this address. Its staff have been told.",
    "Ресторан не смог подтвердить доставку по этому адресу. Сотрудники предупреждены.",
  ],
  OUTSIDE_ZONE: [
    "The restaurant does not deliver to this address.",
    "Ресторан не доставляет по этому адресу.",
  ],
  BELOW_MINIMUM: [
    "It is too small for delivery to this address.",
    "Сумма слишком мала для доставки по этому адресу.",
  ],
  DELIVERY_FEE: [
    "Delivery to this address costs extra, and this site cannot take such orders. Ask the restaurant.",
    "Доставка по этому адресу платная, а такие заказы сайт не принимает. Обратитесь в ресторан.",
  ],
  NO_DELIVERY_NOW: [
    "There is no delivery to this address at this hour.",
    "В это время по этому адресу нет доставки.",
  ],
  ACCOUNT_DELETED: ["The account was deleted before it was sent.", "Аккаунт удалили до его отправки."],
  REJECTED: ["The restaurant's system refused it.", "Система ресторана его отклонила."],
});
