import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  addDish: ["Add a dish", "Добавить блюдо"],
  remove: ["Remove {name}", "Убрать: {name}"],
  dropLine: ["Remove it", "Убрать"],
  chooseAgain: ["Choose again", "Собрать заново"],
  dropOption: ["Order without it", "Заказать без этого"],
  toCheckout: ["Go to checkout", "К оформлению"],
  OFF: ["This restaurant does not take orders online.", "Этот ресторан не принимает заказы на сайте."],
  PAUSED: ["The kitchen has paused orders for a while.", "Кухня ненадолго приостановила приём заказов."],
  CLOSED: ["The restaurant takes no orders at this hour.", "В это время ресторан не принимает заказы."],
  DAILY_LIMIT: [
    "The restaurant has as many orders as it can take. Try again later.",
    "Ресторан принял столько заказов, сколько мог. Попробуйте позже.",
  ],
  TILL_OFFLINE: [
    "The restaurant’s till is offline, so it cannot take orders now. Try again a little later.",
    "Касса ресторана не на связи, поэтому заказ сейчас не принять. Попробуйте чуть позже.",
  ],
  TILL_ASLEEP: [
    "The restaurant’s till is not ready for orders yet. Try again a little later.",
    "Касса ресторана пока не готова принимать заказы. Попробуйте чуть позже.",
  ],
  IIKO_DOWN: [
    "The restaurant’s system is not answering. Try again a little later.",
    "Система ресторана не отвечает. Попробуйте чуть позже.",
  ],
  WORKER_DOWN: [
    "The site cannot send orders at the moment. Try again a little later.",
    "Сайт сейчас не может отправлять заказы. Попробуйте чуть позже.",
  ],
  notTaking: ["The restaurant is not taking orders now.", "Ресторан сейчас не принимает заказы."],
  opensAt: ["Orders resume: {moment}.", "Начало приёма: {moment}."],
  orderAhead: [
    "To order in advance, choose “For a set time”.",
    "Чтобы заказать заранее, выберите «Ко времени».",
  ],

  dishes: ["Dishes", "Блюда"],
  deliveryFee: ["Delivery", "Доставка"],
  freeDelivery: ["Free", "Бесплатно"],
  feeFrom: ["from {price}", "от {price}"],
  feeByAddress: ["depends on the address", "зависит от адреса"],
  feeIsChecked: [
    "If delivery to your address costs more, you will see the new total before anything is ordered.",
    "Если доставка по вашему адресу дороже, вы увидите новую сумму до оформления заказа.",
  ],
  leftToMinimum: [
    "Add {left} more for a courier: orders are delivered from {least}.",
    "Для доставки добавьте блюд ещё на {left}: привозим заказы от {least}.",
  ],
  leftToFree: ["Add {left} more, and delivery is free.", "Ещё {left} — и доставка бесплатная."],
  leftToCheaper: [
    "Add {left} more, and delivery costs {fee}.",
    "Ещё {left} — и доставка будет стоить {fee}.",
  ],
  BELOW_MINIMUM: [
    "The order is too small for a courier. Add to it, or pick it up.",
    "Для доставки заказ слишком мал. Добавьте что-нибудь или выберите самовывоз.",
  ],
  NO_DELIVERY_NOW: [
    "Couriers do not go to this address at this time. Choose another time, or pick the order up.",
    "В это время курьеры по этому адресу не ездят. Выберите другое время или самовывоз.",
  ],
  DELIVERY_SETUP: [
    "The restaurant could not confirm delivery to this address. Check the address, or ask the restaurant.",
    "Ресторан не смог подтвердить доставку по этому адресу. Проверьте адрес или уточните у ресторана.",
  ],

  totalChanged: [
    "Prices have changed: the total was {before} and is now {now}.",
    "Цены изменились: было {before}, стало {now}.",
  ],
  priceRose: ["The price has risen from {before} to {now}.", "Цена выросла: было {before}, стало {now}."],
  acceptTotal: ["Accept the new total", "Принять новую сумму"],
  noAnswer: [
    "No answer came, so this cart may or may not have been ordered. Placing it again is safe: it will not be doubled.",
    "Ответ не пришёл, и мы не знаем, оформлен ли заказ. Повторять безопасно: второго заказа не будет.",
  ],
  cartWasSent: [
    "You have already sent this cart, as order no. {number}: {names}. {progress}.",
    "Вы уже отправили эту корзину, это заказ № {number}: {names}. {progress}.",
  ],
  orderUnderWay: [
    "You already have order no. {number} of {moment}: {names}. {progress}. If you order again, you may get both.",
    "У вас уже есть заказ № {number} ({moment}): {names}. {progress}. Если заказать снова, могут приготовить оба.",
  ],
  seeOrder: ["See the order", "Открыть заказ"],
});
